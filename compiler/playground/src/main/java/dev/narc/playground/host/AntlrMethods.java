package dev.narc.playground.host;

import java.nio.IntBuffer;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CodePointBuffer;
import org.antlr.v4.runtime.CodePointCharStream;

/** What is slow in ANTLR under TeaVM. */
public final class AntlrMethods {
  private AntlrMethods() {}

  /** Latin text would be held as bytes, which takes a new decoder for the text of each token. */
  @StandsInFor(value = CharStreams.class, isStatic = true)
  public static CodePointCharStream fromString(String text) {
    IntBuffer codePoints = IntBuffer.wrap(text.codePoints().toArray());
    return CodePointCharStream.fromBuffer(CodePointBuffer.withInts(codePoints));
  }
}
