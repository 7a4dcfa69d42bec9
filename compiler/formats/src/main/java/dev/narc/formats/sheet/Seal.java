package dev.narc.formats.sheet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;

/**
 * A checksum in the comment of a workbook's zip file. Any program that saves the workbook drops it
 * or breaks it, so one that still has it holds nobody's work.
 */
public final class Seal {
  private static final int LENGTH = 8;

  private Seal() {}

  /** Takes a zip file with no comment, whose last two bytes are therefore that comment's length. */
  public static byte[] put(byte[] zip) {
    byte[] sealed = Arrays.copyOf(zip, zip.length + LENGTH);
    sealed[zip.length - 2] = LENGTH;
    ByteBuffer.wrap(sealed).put(zip.length, of(sealed));
    return sealed;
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
