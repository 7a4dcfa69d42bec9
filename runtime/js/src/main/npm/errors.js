export class LoadError extends Error {
  name = "LoadError";

  constructor(message, reason) {
    super(message);
    this.reason = reason;
  }
}

export class StateError extends Error {
  name = "StateError";
}
