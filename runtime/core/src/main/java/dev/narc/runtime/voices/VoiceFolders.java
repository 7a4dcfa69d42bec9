package dev.narc.runtime.voices;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Tags;
import java.util.List;

/**
 * The voices of a project, and how an actor's is found.
 *
 * @param folders one for each of the {@code actors}, and then one for each way to take a tag of
 *     each trait, with the last trait varying fastest. A project whose voices are not known has
 *     one, which is empty.
 * @param actors the declared actors who have voices
 * @param unvoiced the declared actors who are meant to have none
 * @param canChange whether scripts can move an actor from one voice of the traits to another
 */
public record VoiceFolders(
    List<String> folders,
    List<String> actors,
    List<String> unvoiced,
    List<List<String>> traits,
    boolean canChange) {
  /** The voice of one who has none. */
  static final int NONE = -1;

  /** Returns the folders of a project whose voices are not known. */
  static VoiceFolders shared() {
    return new VoiceFolders(List.of(""), List.of(), List.of(), List.of(), false);
  }

  boolean isShared() {
    return actors.isEmpty() && traits.isEmpty();
  }

  /** Returns the position of an actor's folder, or {@link #NONE}. */
  int voiceOf(Entity actor, Tags tags) {
    if (unvoiced.contains(actor.name())) {
      return NONE;
    } else if (isShared()) {
      return 0;
    } else if (actor.isDeclared() || traits.isEmpty()) {
      return actors.indexOf(actor.name());
    }
    int voice = 0;
    for (List<String> trait : traits) {
      int carried = onlyCarried(trait, actor, tags);
      if (carried < 0) {
        return NONE;
      }
      voice = voice * trait.size() + carried;
    }
    return actors.size() + voice;
  }

  private static int onlyCarried(List<String> trait, Entity actor, Tags tags) {
    int found = -1;
    for (int i = 0; i < trait.size(); i++) {
      if (tags.carries(actor, trait.get(i))) {
        if (found >= 0) {
          return -1;
        }
        found = i;
      }
    }
    return found;
  }

  /** Says what would give a voice to an actor who has none. */
  String remedyFor(Entity actor, Tags tags) {
    for (List<String> trait : traits) {
      if (!actor.isDeclared() && onlyCarried(trait, actor, tags) < 0) {
        return "give it just one of the tags " + String.join(", ", trait);
      }
    }
    return "declare it with `@actor`"
        + (actor.isDeclared() ? "" : ", or name the traits of voices with `@set voice`");
  }

  /** Returns a file's name in a voice's folder. */
  public static String path(String folder, String name) {
    return folder.isEmpty() ? name : folder + "/" + name;
  }

  void write(Encoder out) {
    writeNames(folders, out);
    writeNames(actors, out);
    writeNames(unvoiced, out);
    out.list(traits, VoiceFolders::writeNames).flag(canChange);
  }

  static void writeNames(List<String> names, Encoder out) {
    out.list(names, (name, o) -> o.string(name));
  }

  static VoiceFolders read(Decoder in) {
    VoiceFolders read =
        new VoiceFolders(
            in.list(Decoder::string),
            in.list(Decoder::string),
            in.list(Decoder::string),
            in.list(i -> i.list(Decoder::string)),
            in.flag());
    double ofTraits = read.traits.isEmpty() ? 0 : 1;
    for (List<String> trait : read.traits) {
      ofTraits *= trait.size();
    }
    BadFile.require(
        read.folders.size() == (read.isShared() ? 1 : read.actors.size() + ofTraits), "voices");
    return read;
  }
}
