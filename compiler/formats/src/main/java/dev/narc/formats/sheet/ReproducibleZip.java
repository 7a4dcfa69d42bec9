package dev.narc.formats.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDateTime;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Takes the time of writing out of a workbook, so that the same rows give the same bytes. fastexcel
 * has no setting for that, and {@code ZipInputStream} cannot read its 64-bit entries.
 */
public final class ReproducibleZip {
  private static final int ENTRY_SIGNATURE = 0x04034b50;
  private static final int NAME_LENGTH_OFFSET = 26;
  private static final int TRAILER_BYTES = 24;
  private static final LocalDateTime ALWAYS = LocalDateTime.of(2000, 1, 1, 0, 0);

  private ReproducibleZip() {}

  /**
   * Returns a copy of a workbook with no timestamps. It can read only the zip files that fastexcel
   * writes.
   */
  public static byte[] copyOf(byte[] workbook) {
    ByteBuffer in = ByteBuffer.wrap(workbook).order(ByteOrder.LITTLE_ENDIAN);
    ByteArrayOutputStream copy = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(copy)) {
      while (in.getInt(in.position()) == ENTRY_SIGNATURE) {
        ZipEntry entry = entry(readName(in));
        out.putNextEntry(entry);
        if (entry.getName().equals("docProps/core.xml")) {
          ByteArrayOutputStream properties = new ByteArrayOutputStream();
          inflate(in, properties);
          String xml = properties.toString(UTF_8);
          out.write(xml.replaceAll("<dcterms:created.*?</dcterms:created>", "").getBytes(UTF_8));
        } else {
          inflate(in, out);
        }
        in.position(in.position() + TRAILER_BYTES);
      }
    } catch (IOException | DataFormatException e) {
      throw new AssertionError("fastexcel writes sound entries", e);
    }
    return copy.toByteArray();
  }

  public static ZipEntry entry(String name) {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(ALWAYS);
    return entry;
  }

  private static String readName(ByteBuffer in) {
    in.position(in.position() + NAME_LENGTH_OFFSET);
    byte[] name = new byte[in.getShort()];
    int extra = in.getShort();
    in.get(name).position(in.position() + extra);
    return new String(name, UTF_8);
  }

  private static void inflate(ByteBuffer in, OutputStream out)
      throws IOException, DataFormatException {
    Inflater inflater = new Inflater(true);
    inflater.setInput(in);
    byte[] chunk = new byte[1 << 16];
    while (!inflater.finished()) {
      out.write(chunk, 0, inflater.inflate(chunk));
    }
    inflater.end();
  }
}
