package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.ir.Project;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.text.Caseless;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Decides which voice records each line. */
final class VoiceAssigner {
  private final SpeakerTags tags;
  private final Set<String> personal;
  private final Set<String> chosen = new LinkedHashSet<>();
  private final Map<String, Voice> actors = new HashMap<>();

  /** Tells voices apart by the given traits and tags, or guesses if there are none. */
  VoiceAssigner(Project project, List<String> traits) {
    tags = new SpeakerTags(project);
    personal = tags.personal();
    traits.forEach(trait -> chosen.addAll(tagsOf(Caseless.fold(trait), project.names())));
    for (Declarations.Resident actor : project.names().actors()) {
      String known = String.join(", ", tags.startingTags(actor));
      String description = actor.displayName() + (known.isEmpty() ? "" : ": " + known);
      actors.put(actor.name(), new Voice(Voice.Kind.ACTOR, actor.name(), description));
    }
  }

  Voice voiceOf(SituatedLine entry) {
    String actor = entry.speaker().actor();
    if (actor != null) {
      return actors.getOrDefault(actor, new Voice(Voice.Kind.ACTOR, actor, actor));
    }
    List<String> asked = tags.of(entry);
    // A guess takes one tag, since a voice for each combination would be too many to cast.
    List<String> distinguishing =
        chosen.isEmpty()
            ? asked.stream().filter(personal::contains).limit(1).toList()
            : asked.stream().filter(chosen::contains).distinct().sorted().toList();
    if (!distinguishing.isEmpty()) {
      String description = "Anyone tagged " + String.join(" and ", distinguishing);
      return new Voice(Voice.Kind.TAGS, String.join(" ", distinguishing), description);
    }
    String role = entry.speaker().role();
    return chosen.isEmpty() && !entry.flatBranch().roles().isEmpty()
        ? new Voice(Voice.Kind.ROLE, role, "Whoever plays " + role + " in a scene")
        : Voice.ANYONE;
  }

  private static List<String> tagsOf(String word, Declarations names) {
    List<String> found =
        names.tags().stream()
            .filter(tag -> tag.name().equals(word) || (!word.isEmpty() && tag.trait().equals(word)))
            .map(Declarations.Tag::name)
            .toList();
    if (found.isEmpty()) {
      Set<String> known = new TreeSet<>();
      names.tags().forEach(tag -> known.addAll(List.of(tag.name(), tag.trait())));
      known.remove("");
      throw new RecordingScriptException(
          "there is no trait or tag called `" + word + "`" + Spelling.suggestion(word, known));
    }
    return found;
  }
}
