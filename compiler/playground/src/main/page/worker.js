// Runs the compiler away from the editor, so that typing never waits for it. A request is the name
// of a method of Playground.java and its arguments, or `reset`. Each gets one answer, in order.
let playground = new Playground();

self.onmessage = ({ data: [method, ...values] }) => {
  try {
    if (method === "reset") {
      playground = new Playground();
    }
    const json = method === "reset" ? undefined : playground[method](...values);
    self.postMessage({ json: json ?? "null" });
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};
