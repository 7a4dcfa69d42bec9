package dev.narc.runtime.format;

import dev.narc.runtime.format.BadFile.Fault;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32;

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
    ByteBuffer file = ByteBuffer.allocate(size);
    file.put(MAGIC).put((byte) kind).putShort((short) version).putInt(size);
    for (Section section : sections) {
      file.put((byte) section.number()).put((byte) (section.required() ? 1 : 0));
      file.putInt(section.content().size());
      section.content().copyTo(file);
    }
    return file.putInt(checksum(file.array())).array();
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
      int size = ByteBuffer.wrap(bytes).getInt(at + 2);
      BadFile.require(size >= 0 && size <= end - start, "section length");
      if (number <= lastSection) {
        Decoder earlier = sections.put(number, new Decoder(bytes, start, start + size));
        BadFile.require(earlier == null, "section number");
      } else if (bytes[at + 1] != 0) {
        throw newer("section " + number);
      }
      at = start + size;
    }
    return new Sections(sections, ByteBuffer.wrap(bytes).getInt(end));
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

  private void checkEnvelope(byte[] bytes) {
    if (!isOfKind(bytes)) {
      throw new BadFile(Fault.FOREIGN, "the file does not hold " + description);
    }
    ByteBuffer file = ByteBuffer.wrap(bytes);
    if (bytes.length < HEADER_SIZE + CHECKSUM_SIZE || bytes.length < file.getInt(LENGTH_OFFSET)) {
      throw new BadFile(
          Fault.TRUNCATED, "the file is truncated (it ends after " + bytes.length + " bytes)");
    }
    BadFile.require(bytes.length == file.getInt(LENGTH_OFFSET), "length");
    BadFile.require(checksum(bytes) == file.getInt(bytes.length - CHECKSUM_SIZE), "checksum");
    int found = file.getShort(MAGIC.length + 1) & 0xFFFF;
    BadFile.require(found > 0, "version");
    if (found > version) {
      throw newer("format " + found);
    }
  }

  private static BadFile newer(String unknown) {
    return new BadFile(
        Fault.NEWER, "the file is from a newer narc (this one does not know " + unknown + ")");
  }

  private static int checksum(byte[] file) {
    CRC32 crc = new CRC32();
    crc.update(file, 0, file.length - CHECKSUM_SIZE);
    return (int) crc.getValue();
  }
}
