package dev.narc.runtime.words;

/**
 * A style, and the UTF-16 units of the text that it covers.
 *
 * @param depth how many styles are around it, which positions cannot tell at the edge of one
 */
public record StyledRange(Directive style, int start, int end, int depth) {
  StyledRange movedTo(int newStart, int newEnd) {
    return new StyledRange(style, newStart, newEnd, depth);
  }
}
