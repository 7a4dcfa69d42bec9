package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.Voice;
import dev.narc.compiler.catalogue.VoiceCast;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Voicing;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.Declarations;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Reads the traits and tags that a command names for telling voices apart. */
public final class VoiceTraits {
  private VoiceTraits() {}

  /** Returns a project's voicing, with those in place of its own unless there are none. */
  static Voicing voicing(Project project, List<String> named) {
    if (named.isEmpty()) {
      return project.voicing();
    }
    List<String> keys =
        named.stream().map(word -> known(Name.keyOf(word.strip()), project.names())).toList();
    Voicing voicing =
        project.voicing().withTraits(Voicing.traitsNamed(keys, project.names().tags()));
    if (voicing.hasTooManyVoices()) {
      throw new RecordingScriptException(
          "those traits combine to more than the limit of "
              + Voicing.MOST_VOICES
              + " voices; name fewer");
    }
    return voicing;
  }

  /**
   * Whether a game, which knows only {@code @set voice}, would tell voices apart just as these do.
   */
  public static boolean agreeWithGame(Project project, List<String> named) {
    return Set.copyOf(folders(project, voicing(project, named)))
        .equals(Set.copyOf(folders(project, project.voicing())));
  }

  private static List<String> folders(Project project, Voicing voicing) {
    return VoiceCast.of(project, voicing).ofTraits().stream().map(Voice::folder).toList();
  }

  private static String known(String word, Declarations names) {
    Set<String> known = new TreeSet<>();
    names.tags().forEach(tag -> known.addAll(List.of(tag.name(), tag.trait())));
    known.remove("");
    if (!known.contains(word)) {
      throw new RecordingScriptException(
          "there is no trait or tag called `" + word + "`" + Spelling.suggestion(word, known));
    }
    return word;
  }
}
