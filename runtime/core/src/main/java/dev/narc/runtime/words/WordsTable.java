package dev.narc.runtime.words;

import dev.narc.runtime.core.choose.LineLengthLimit;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.WordsSection;
import dev.narc.runtime.core.text.Markers;
import java.util.List;

/**
 * What tables hold of their styles, beside the markers in their code.
 *
 * @param isUsed whether any line has a marker
 * @param styledCalls the lines that are only a call but for their styles, in order
 */
public record WordsTable(boolean isUsed, List<Integer> styledCalls) implements WordsSection {
  public static final int SECTION = 21;

  public static WordsTable read(Decoder in) {
    return new WordsTable(true, in.indices(Integer.MAX_VALUE));
  }

  @Override
  public String text(String marked) {
    return Markers.areIn(marked)
        ? StyledText.of(marked).text()
        : LineLengthLimit.finish(new StringBuilder(marked));
  }

  @Override
  public long pauses(String marked) {
    return Markers.areIn(marked) ? StyledText.of(marked).pauses() : 0;
  }

  @Override
  public boolean isStyledCall(int line) {
    int low = 0;
    int high = styledCalls.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (styledCalls.get(middle) < line) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < styledCalls.size() && styledCalls.get(low) == line;
  }

  @Override
  public int number() {
    return SECTION;
  }

  @Override
  public boolean isDefault() {
    return !isUsed;
  }

  @Override
  public boolean ownsEvent(int event) {
    return false;
  }

  @Override
  public void write(Encoder out) {
    out.naturals(styledCalls);
  }
}
