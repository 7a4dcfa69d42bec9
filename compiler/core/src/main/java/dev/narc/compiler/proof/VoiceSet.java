package dev.narc.compiler.proof;

import java.util.BitSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Some speakers, each by its position in a list of voices. The bits are never changed. */
record VoiceSet(BitSet bits) {
  static final VoiceSet NONE = new VoiceSet(new BitSet());

  static VoiceSet of(IntStream positions) {
    BitSet bits = new BitSet();
    positions.forEach(bits::set);
    return new VoiceSet(bits);
  }

  VoiceSet and(VoiceSet other) {
    return changed(copy -> copy.and(other.bits));
  }

  VoiceSet or(VoiceSet other) {
    return changed(copy -> copy.or(other.bits));
  }

  VoiceSet without(VoiceSet other) {
    return changed(copy -> copy.andNot(other.bits));
  }

  IntStream positions() {
    return IntStream.iterate(bits.nextSetBit(0), at -> at >= 0, at -> bits.nextSetBit(at + 1));
  }

  private VoiceSet changed(Consumer<BitSet> change) {
    BitSet copy = new BitSet(bits.length());
    copy.or(bits);
    change.accept(copy);
    return copy.equals(bits) ? this : new VoiceSet(copy);
  }
}
