package dev.narc.formats.sheet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;

/**
 * A checksum in the comment of a workbook's zip file. Any program that saves the workbook drops or
 * breaks the checksum, so a workbook that still has it has not been edited.
 */
public final class WorkbookChecksum {
  private static final int LENGTH = 8;

  private WorkbookChecksum() {}

  /**
   * Returns a zip file with the checksum added. The file must have no comment, so that its last two
   * bytes are the comment's length.
   */
  public static byte[] put(byte[] zip) {
    byte[] marked = Arrays.copyOf(zip, zip.length + LENGTH);
    marked[zip.length - 2] = LENGTH;
    ByteBuffer.wrap(marked).put(zip.length, of(marked));
    return marked;
  }

  public static boolean isIntact(byte[] file) {
    return file.length > LENGTH
        && Arrays.equals(of(file), Arrays.copyOfRange(file, file.length - LENGTH, file.length));
  }

  private static byte[] of(byte[] file) {
    CRC32 checksum = new CRC32();
    checksum.update(file, 0, file.length - LENGTH);
    return HexFormat.of().toHexDigits((int) checksum.getValue()).getBytes(US_ASCII);
  }
}
