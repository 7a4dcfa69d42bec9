package dev.narc.runtime.recording;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Container;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.format.Sections;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The chunks of a recording, sorted into stretches. A stretch is all that one world recorded from
 * one save on. Each chunk is a whole narc container, so a file is chunks laid end to end.
 *
 * @param cuts for each chunk of which a part is missing, how many stretches begin before it
 */
public record RecordingFile(List<Stretch> stretches, List<Integer> cuts) {
  public static final int VERSION = 1;

  private static final Container CONTAINER = new Container('R', VERSION, 0, "a narc recording");

  // Where the envelope has the chunk's length and its one section's, and how the two differ.
  private static final int LENGTH_AT = 8;
  private static final int SECTION_LENGTH_AT = 14;
  private static final int ENVELOPE_SIZE = 22;

  /** Each cut can cost a reading of the rest of the file, so a crafted one could take hours. */
  private static final int MOST_CUTS = 1000;

  /** Whether bytes begin as a recording does, whatever state the rest is in. */
  public static boolean isRecording(byte[] bytes) {
    return CONTAINER.isOfKind(bytes);
  }

  /** Returns a chunk with these contents. Its last four bytes are its checksum. */
  static byte[] chunkOf(Encoder contents) {
    return CONTAINER.write(List.of(new Container.Section(0, true, contents)));
  }

  static int checksumOf(byte[] chunk) {
    return intAt(chunk, chunk.length - 4);
  }

  /** Checks every chunk, or throws {@link BadFile}. The entries are read later, on demand. */
  public static RecordingFile read(byte[] bytes) {
    List<Stretch> stretches = new ArrayList<>();
    Map<Integer, Stretch> byLastChecksum = new HashMap<>();
    List<Integer> cuts = new ArrayList<>();
    for (int at = 0; at < bytes.length; ) {
      Sections chunk = chunkAt(bytes, at);
      if (chunk == null) {
        if (cuts.size() == MOST_CUTS) {
          throw BadFile.damaged("more than " + MOST_CUTS + " chunks are cut short");
        }
        cuts.add(stretches.size());
        at = endOfCutChunk(bytes, at);
        continue;
      }
      Decoder in = chunk.get(0);
      Stretch stretch;
      if (in.flag()) {
        stretch = new Stretch(in.raw(in.count()));
        stretches.add(stretch);
      } else {
        stretch = byLastChecksum.remove(in.int32());
      }
      if (stretch == null) {
        throw BadFile.damaged("what comes before byte " + at + " is missing");
      }
      stretch.add(in);
      byLastChecksum.put(chunk.checksum(), stretch);
      at += intAt(bytes, at + LENGTH_AT);
    }
    if (stretches.isEmpty()) {
      throw BadFile.truncated(bytes.length);
    }
    return new RecordingFile(stretches, cuts);
  }

  /** Returns the chunk at a position, or null if no sound one is there. */
  private static @Nullable Sections chunkAt(byte[] bytes, int at) {
    int left = bytes.length - at;
    int length = left < ENVELOPE_SIZE ? 0 : intAt(bytes, at + LENGTH_AT);
    try {
      return CONTAINER.read(
          slice(bytes, at, length < ENVELOPE_SIZE || length > left ? ENVELOPE_SIZE : length));
    } catch (BadFile e) {
      if (e.fault() == BadFile.Fault.NEWER) {
        throw e;
      }
      return null;
    }
  }

  /**
   * Returns where the file goes on after a chunk that is not sound. That was cut by a crash if it
   * is shorter than both its lengths say, and nothing follows it but another chunk. Else it is
   * damaged.
   */
  private static int endOfCutChunk(byte[] bytes, int at) {
    int end = at + 1;
    while (end < bytes.length && !beginsChunk(bytes, end)) {
      end++;
    }
    int size = end - at;
    boolean isShort =
        size < SECTION_LENGTH_AT + 4
            || (size < intAt(bytes, at + LENGTH_AT)
                && intAt(bytes, at + LENGTH_AT)
                    == intAt(bytes, at + SECTION_LENGTH_AT) + ENVELOPE_SIZE);
    boolean beginsWell = isRecording(slice(bytes, at, Math.min(size, LENGTH_AT)));
    if (at == 0 && !beginsWell) {
      throw CONTAINER.foreign();
    }
    if (!isShort || !beginsWell) {
      throw BadFile.damaged("bad chunk at byte " + at);
    }
    return end;
  }

  private static boolean beginsChunk(byte[] bytes, int at) {
    return bytes.length - at >= LENGTH_AT
        && bytes[at] == bytes[0]
        && isRecording(slice(bytes, at, LENGTH_AT));
  }

  private static byte[] slice(byte[] bytes, int at, int most) {
    return Arrays.copyOfRange(bytes, at, at + Math.min(most, bytes.length - at));
  }

  private static int intAt(byte[] bytes, int at) {
    int value = 0;
    for (int i = at; i < at + 4; i++) {
      value = value << 8 | (bytes[i] & 0xFF);
    }
    return value;
  }
}
