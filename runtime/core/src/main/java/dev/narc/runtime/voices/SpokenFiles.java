package dev.narc.runtime.voices;

import dev.narc.runtime.core.choose.SpokenPart;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names the audio files of a line that has been said. */
public final class SpokenFiles {
  private final Layout layout;
  private final State state;
  private final VoiceTable table;

  public SpokenFiles(Layout layout, State state) {
    this.layout = layout;
    this.state = state;
    this.table = VoiceTable.in(layout);
  }

  /**
   * Returns the files in the order in which they are played, and reports a speaker who should have
   * had some.
   */
  public List<String> of(List<SpokenPart> parts, Entity speaker) {
    int voice = table.folders.voiceOf(speaker, state.tags());
    if (!table.folders.unvoiced().contains(speaker.name())) {
      for (SpokenPart part : parts) {
        check(part, voice, speaker);
      }
    }
    return of(parts, voice);
  }

  List<String> of(List<SpokenPart> parts, int voice) {
    List<String> names = new ArrayList<>();
    for (SpokenPart part : parts) {
      VoiceTable.Files files = table.find(part.id(), layout);
      if (voice != VoiceFolders.NONE
          && hasWords(part, files)
          && (files == null || files.voices().contains(voice))) {
        names.add(
            VoiceFolders.path(
                table.folders.folders().get(voice),
                part.id() + VoiceTable.suffix(part.alternatives())));
      }
    }
    return List.copyOf(names);
  }

  private void check(SpokenPart part, int voice, Entity speaker) {
    VoiceTable.Files files = table.find(part.id(), layout);
    if (!hasWords(part, files)) {
      return;
    }
    if (voice == VoiceFolders.NONE) {
      state
          .problems()
          .reportOnce(
              "`"
                  + speaker.name()
                  + "` has no voice, and so no audio files; "
                  + table.folders.remedyFor(speaker, state.tags()));
    } else if (files != null && !files.voices().contains(voice)) {
      state
          .problems()
          .reportOnce(
              "`"
                  + part.id()
                  + "` is not in the script of the voice `"
                  + table.folders.folders().get(voice)
                  + "`; narc takes it that the game changes no declared trait, gives no actor's name as a tag, and does not raise `start`");
    }
  }

  /** Whether a part is recorded, by whoever can say it. */
  private static boolean hasWords(SpokenPart part, VoiceTable.@Nullable Files files) {
    return files == null || files.suffixes().contains(VoiceTable.suffix(part.alternatives()));
  }
}
