package dev.narc.runtime.core.format;

import dev.narc.runtime.core.format.BadFile.Fault;
import java.util.HashMap;
import java.util.Map;

/**
 * The envelope of a file: magic number, kind, version, length, sections and checksum. The envelope
 * itself never changes, so that any runtime can tell a newer file from a damaged one.
 *
 * @param kind the letter that tells this kind of file from the others
 * @param version the format that is written, and the newest that is read
 * @param lastSection the highest section number that this version knows
 * @param description what the kind is called in messages
 */
public record Container(char kind, int version, int lastSection, String description) {
  private static final byte[] MAGIC = {(byte) 0x89, 'N', 'A', 'R', 'C'};
  private static final int LENGTH_OFFSET = MAGIC.length + 3;
  private static final int HEADER_SIZE = LENGTH_OFFSET + 4;
  private static final int SECTION_HEADER_SIZE = 6;
  private static final int CHECKSUM_SIZE = 4;

  /** A numbered part of a file. A reader that does not know it may skip it unless required. */
  public record Section(int number, boolean required, Encoder content) {}

  public byte[] write(Iterable<Section> sections) {
    int size = HEADER_SIZE + CHECKSUM_SIZE;
    for (Section section : sections) {
      size += SECTION_HEADER_SIZE + section.content().size();
    }
    Encoder file = new Encoder(size);
    file.raw(MAGIC, MAGIC.length).fixed(kind, 1).fixed(version, 2).fixed(size, 4);
    for (Section section : sections) {
      Encoder content = section.content();
      file.fixed(section.number(), 1).fixed(section.required() ? 1 : 0, 1);
      file.fixed(content.size(), 4).raw(content);
    }
    return file.fixed(checksum(file.array()), CHECKSUM_SIZE).array();
  }

  /** Checks the envelope, and returns the known sections by number. */
  public Sections read(byte[] bytes) {
    checkEnvelope(bytes);
    Map<Integer, Decoder> sections = new HashMap<>();
    int end = bytes.length - CHECKSUM_SIZE;
    for (int at = HEADER_SIZE; at < end; ) {
      int start = at + SECTION_HEADER_SIZE;
      BadFile.require(start <= end, "section header");
      int number = bytes[at] & 0xFF;
      int size = intAt(bytes, at + 2, 4);
      BadFile.require(size >= 0 && size <= end - start, "section length");
      if (number <= lastSection) {
        Decoder earlier = sections.put(number, new Decoder(bytes, start, start + size));
        BadFile.require(earlier == null, "section number");
      } else if (bytes[at + 1] != 0) {
        throw newer("section " + number);
      }
      at = start + size;
    }
    return new Sections(sections, intAt(bytes, end, CHECKSUM_SIZE));
  }

  /** Whether bytes begin as a file of this kind does, as far as they go. */
  public boolean isOfKind(byte[] bytes) {
    for (int i = 0; i <= MAGIC.length && i < bytes.length; i++) {
      if (bytes[i] != (i < MAGIC.length ? MAGIC[i] : kind)) {
        return false;
      }
    }
    return true;
  }

  /** Returns the refusal of a file of another kind. */
  public BadFile foreign() {
    return new BadFile(Fault.FOREIGN, "the file does not hold " + description);
  }

  private void checkEnvelope(byte[] bytes) {
    if (!isOfKind(bytes)) {
      throw foreign();
    }
    if (bytes.length < HEADER_SIZE + CHECKSUM_SIZE
        || bytes.length < intAt(bytes, LENGTH_OFFSET, 4)) {
      throw BadFile.truncated(bytes.length);
    }
    BadFile.require(bytes.length == intAt(bytes, LENGTH_OFFSET, 4), "length");
    BadFile.require(
        checksum(bytes) == intAt(bytes, bytes.length - CHECKSUM_SIZE, CHECKSUM_SIZE), "checksum");
    int found = intAt(bytes, MAGIC.length + 1, 2);
    BadFile.require(found > 0, "version");
    if (found > version) {
      throw newer("format " + found);
    }
  }

  private static int intAt(byte[] bytes, int at, int width) {
    return (int) new Decoder(bytes, at, at + width).fixed(width);
  }

  private static BadFile newer(String unknown) {
    return new BadFile(
        Fault.NEWER, "the file is from a newer narc (this one does not know " + unknown + ")");
  }

  private static int checksum(byte[] file) {
    return Crc32.of(file, 0, file.length - CHECKSUM_SIZE);
  }
}
