package dev.narc.csharp;

/** The Java has something that cannot be translated, or does not compile. */
final class Refusal extends RuntimeException {
  Refusal(String message) {
    super(message);
  }
}
