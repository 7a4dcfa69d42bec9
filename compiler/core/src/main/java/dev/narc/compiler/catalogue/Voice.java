package dev.narc.compiler.catalogue;

import dev.narc.runtime.core.table.Declarations;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A part for which a studio casts one performer.
 *
 * @param name an actor's, or its tags with spaces between them
 * @param title what people call it, such as "Old Mara"
 * @param tags those that its actors start with, besides their names
 * @param folder where its recordings lie, which is empty in a project whose voices are not known
 */
public record Voice(Kind kind, String name, String title, List<String> tags, String folder) {
  /** The names that Windows keeps for devices, and refuses for a folder. */
  private static final Pattern DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)[0-9]");

  /** What a voice stands for. The sheets of a workbook are in this order. */
  public enum Kind {
    ACTOR,
    TAGS,
    ROLE,
    ANYONE
  }

  /** Whoever has no other voice. */
  public static final Voice ANYONE = new Voice(Kind.ANYONE, "anyone", "Anyone", List.of(), "");

  public static Voice ofActor(Declarations.Resident actor, Declarations names) {
    List<String> tags =
        actor.tags().stream()
            .map(tag -> names.tags().get(tag).name())
            .filter(tag -> !tag.equals(actor.name()))
            .toList();
    return new Voice(Kind.ACTOR, actor.name(), actor.displayName(), tags, folder(actor.name()));
  }

  /** Returns the voice of those who have some tags. No tag holds the {@code _} that joins them. */
  public static Voice ofTags(List<String> tags) {
    List<String> sorted = tags.stream().sorted().toList();
    String name = String.join(" ", sorted);
    return new Voice(Kind.TAGS, name, name, tags, folder(String.join("_", sorted)));
  }

  private static String folder(String name) {
    return DEVICE.matcher(name).matches() ? name + "_" : name;
  }

  public Voice withoutFolder() {
    return new Voice(kind, name, title, tags, "");
  }
}
