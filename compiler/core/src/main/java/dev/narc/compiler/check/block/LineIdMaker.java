package dev.narc.compiler.check.block;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.ir.LineId;
import dev.narc.compiler.syntax.Name;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.Map;

/** Derives the ids of one block's lines. Identical lines are told apart by their order. */
final class LineIdMaker {
  /** For each first hash in this block, the identical lines above the block and up to its end. */
  final Map<Long, CheckedBlock.Repeats> repeats = new HashMap<>();

  private final Map<Long, Integer> linesAbove;
  private final Map<String, String> prefixes = new HashMap<>();
  private final MessageDigest sha256;

  LineIdMaker(Map<Long, Integer> linesAbove) {
    this.linesAbove = linesAbove;
    try {
      this.sha256 = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java platform has SHA-256", e);
    }
  }

  /** Returns the id of the next line with this text. A concept's lines have no speaker. */
  LineId derive(String block, String header, String speaker, String text) {
    String fields = block + "\n" + header + "\n" + speaker + "\n" + Name.normalized(text) + "\n";
    Long first = hash(fields, 0);
    CheckedBlock.Repeats known = repeats.get(first);
    int above = known == null ? linesAbove.getOrDefault(first, 0) : known.above();
    int earlier = known == null ? above : known.total();
    repeats.put(first, new CheckedBlock.Repeats(first, above, earlier + 1));
    String prefix = prefixes.computeIfAbsent(block, CanonicalText::prefix);
    return new LineId(prefix, earlier == 0 ? first : hash(fields, earlier), first, null);
  }

  private long hash(String fields, int count) {
    return ByteBuffer.wrap(sha256.digest((fields + count).getBytes(UTF_8))).getLong() >>> 4;
  }
}
