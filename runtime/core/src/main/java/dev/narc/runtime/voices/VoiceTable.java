package dev.narc.runtime.voices;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.AddOnSection;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The audio files that the recording script lists for each line. */
public final class VoiceTable implements AddOnSection {
  public static final int SECTION = 23;

  /**
   * The files of a line, which are one for each voice and suffix.
   *
   * @param voices those that could say the line, by the positions of their folders
   * @param suffixes what follows the line's id in each name
   */
  public record Files(List<Integer> voices, List<String> suffixes) {
    void write(Encoder out) {
      VoiceFolders.writeNames(suffixes, out.naturals(voices));
    }
  }

  final VoiceFolders folders;

  /** The first is the usual: one file for every voice. */
  private final List<Files> files;

  /** For each line, a position in {@link #files}. It is empty for tables without the section. */
  private final int[] filesOfLines;

  /**
   * The lines whose files are not the usual, or that have a variant with none, in the order of
   * their ids.
   */
  private final int[] unusualLines;

  public VoiceTable(
      VoiceFolders folders, List<Files> files, int[] filesOfLines, int[] unusualLines) {
    this.folders = folders;
    this.files = files;
    this.filesOfLines = filesOfLines;
    this.unusualLines = unusualLines;
  }

  /** Returns the section of some tables. Without one, all voices share one file of each line. */
  static VoiceTable in(Layout layout) {
    return layout.addOn(SECTION) instanceof VoiceTable section
        ? section
        : new VoiceTable(
            VoiceFolders.shared(),
            List.of(new Files(List.of(0), List.of(""))),
            new int[0],
            new int[0]);
  }

  /** Returns what follows a line's id in the name of a file, for the arms that it took. */
  public static String suffix(List<Integer> arms) {
    StringBuilder suffix = new StringBuilder();
    for (int arm : arms) {
      suffix.append('~').append(arm);
    }
    return suffix.toString();
  }

  Files of(int line) {
    return files.get(filesOfLines.length == 0 ? 0 : filesOfLines[line]);
  }

  /**
   * Returns the files of the line with an id, or null unless the section has something to say of
   * it.
   */
  @Nullable Files find(String id, Layout layout) {
    int low = 0;
    int high = unusualLines.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      int line = unusualLines[middle];
      int order = layout.lineId(branchOf(line, layout.branches()), line).compareTo(id);
      if (order == 0) {
        return of(line);
      }
      low = order < 0 ? middle + 1 : low;
      high = order < 0 ? high : middle;
    }
    return null;
  }

  private static int branchOf(int line, Branches branches) {
    int low = 0;
    int high = branches.size();
    while (high - low > 1) {
      int middle = (low + high) >>> 1;
      low = branches.firstLine(middle) <= line ? middle : low;
      high = low == middle ? high : middle;
    }
    return low;
  }

  @Override
  public int number() {
    return SECTION;
  }

  @Override
  public boolean isDefault() {
    return folders.isShared() && folders.unvoiced().isEmpty() && unusualLines.length == 0;
  }

  @Override
  public boolean isRequired() {
    return false;
  }

  @Override
  public boolean ownsEvent(int event) {
    return false;
  }

  @Override
  public void write(Encoder out) {
    folders.write(out);
    out.list(files, Files::write).natural(unusualLines.length);
    for (int line : unusualLines) {
      out.natural(line).natural(filesOfLines[line]);
    }
  }

  public static VoiceTable read(Decoder in, Branches branches) {
    VoiceFolders folders = VoiceFolders.read(in);
    List<Files> files =
        in.list(i -> new Files(i.indices(folders.folders().size()), i.list(Decoder::string)));
    BadFile.require(!files.isEmpty(), "voices");
    int[] filesOfLines = new int[branches.firstLine(branches.size())];
    int[] unusualLines = new int[in.count()];
    for (int i = 0; i < unusualLines.length; i++) {
      unusualLines[i] = in.index(filesOfLines.length);
      filesOfLines[unusualLines[i]] = in.index(files.size());
    }
    return new VoiceTable(folders, files, filesOfLines, unusualLines);
  }
}
