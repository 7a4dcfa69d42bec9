package dev.narc.compiler.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.text.Utf8;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One file. It stays in bytes, and is decoded a line at a time, to keep large projects small. */
public final class SourceFile {
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

  private final String name;
  private final String path;
  private final byte[] bytes;
  private final long size;
  private final boolean inLibrary;

  /**
   * Makes a file.
   *
   * @param name its path within the project, with {@code /} between folders
   * @param path its path as the user would type it
   */
  public SourceFile(String name, String path, byte[] bytes) {
    this(name, path, bytes, bytes.length, false);
  }

  private SourceFile(String name, String path, byte[] bytes, long size, boolean inLibrary) {
    this.inLibrary = inLibrary;
    this.name = name;
    this.path = path;
    this.bytes = bytes;
    this.size = size;
  }

  public static SourceFile of(String name, String text) {
    return new SourceFile(name, name, text.getBytes(UTF_8));
  }

  /** Stands for a file that is too large to be worth reading. */
  static SourceFile unread(String name, String path, long size) {
    return new SourceFile(name, path, new byte[0], size, false);
  }

  static SourceFile ofLibrary(String name, byte[] bytes) {
    return new SourceFile(name, name, bytes, bytes.length, true);
  }

  public boolean isInLibrary() {
    return inLibrary;
  }

  public String name() {
    return name;
  }

  public String path() {
    return path;
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  public boolean isTooLarge() {
    return size > Limits.FILE_BYTES;
  }

  public SourceLine firstLine() {
    int mark = BYTE_ORDER_MARK.length;
    boolean marked =
        bytes.length >= mark && Arrays.equals(bytes, 0, mark, BYTE_ORDER_MARK, 0, mark);
    return lineAt(1, marked ? mark : 0);
  }

  /** Returns the lines, which may end in any of the three usual ways. */
  public Stream<SourceLine> lines() {
    return Stream.iterate(firstLine(), line -> line != null, this::after);
  }

  /** Returns the first place that is not UTF-8 text. A zero byte is a sign of UTF-16. */
  public Optional<Span> encodingFault() {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharsetDecoder decoder = UTF_8.newDecoder();
    CharBuffer discarded = CharBuffer.allocate(8192);
    CoderResult result;
    do {
      result = decoder.decode(in, discarded.clear(), true);
    } while (result.isOverflow());
    int sound = 0;
    while (sound < in.position() && bytes[sound] != 0) {
      sound++;
    }
    int fault = sound;
    return fault == bytes.length
        ? Optional.empty()
        : lines().filter(line -> fault < line.end()).findFirst().map(line -> line.spanAt(fault));
  }

  String decode(int start, int end) {
    return Utf8.decode(bytes, start, end - start);
  }

  private @Nullable SourceLine after(SourceLine line) {
    int next = line.end() + 1;
    if (next < bytes.length && bytes[next - 1] == '\r' && bytes[next] == '\n') {
      next++;
    }
    return next < bytes.length ? lineAt(line.number() + 1, next) : null;
  }

  private SourceLine lineAt(int number, int start) {
    int end = start;
    while (end < bytes.length && bytes[end] != '\n' && bytes[end] != '\r') {
      end++;
    }
    return new SourceLine(this, number, start, end);
  }
}
