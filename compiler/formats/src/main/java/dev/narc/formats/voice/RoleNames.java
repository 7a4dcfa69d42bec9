package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.catalogue.Voice;
import dev.narc.compiler.catalogue.VoiceCast;
import dev.narc.compiler.ir.Expr;
import dev.narc.runtime.scenes.PointTable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what to call the people around one line, as one voice records it. */
record RoleNames(VoiceCast cast, SituatedLine entry, Voice voice) {
  /** Returns a name of the source with spaces between its words. */
  static String spaced(String name) {
    return name.replace('_', ' ').replace('-', ' ').strip();
  }

  static String capitalised(String text) {
    return text.isEmpty()
        ? text
        : Character.toString(Character.toTitleCase(text.codePointAt(0)))
            + text.substring(text.offsetByCodePoints(0, 1));
  }

  /** Returns who speaks, and the part that they play if it has a name. */
  String speaker() {
    String role = entry.speaker().role();
    boolean hasPart =
        entry.speaker().actor() == null
            && isNamed(role)
            && !role.equals(voice.name())
            && voice.kind() != Voice.Kind.ANYONE;
    return own() + (hasPart ? " as " + part(role) : "");
  }

  /**
   * Returns who is spoken to, or null if the source does not tell. A line for nobody in particular
   * is taken to be for whoever speaks next to it.
   */
  @Nullable String listener() {
    Stream<SituatedLine.Participant> beside =
        entry.flatBranch().isScript()
            ? Stream.concat(entry.before().stream(), Stream.ofNullable(entry.after()))
                .map(SituatedLine.Neighbour::speaker)
            : Stream.empty();
    return Stream.concat(Stream.of(entry.listener()), beside)
        .filter(each -> isNamed(each.name()) && !isSpeaker(each))
        .findFirst()
        .map(this::of)
        .orElse(null);
  }

  String of(SituatedLine.Participant who) {
    String actor = who.actor();
    return isSpeaker(who) ? own() : actor != null ? actor(actor) : part(who.role());
  }

  /** Returns what to call whoever a role stands for. */
  String ofRole(String role) {
    if (isSpeakersRole(role)) {
      return own();
    }
    return role.equals(entry.listener().role()) ? of(entry.listener()) : part(role);
  }

  /**
   * Returns the role that {@code me} or {@code you} stands for, which in a scene is one of the
   * first two.
   */
  String roleOf(Expr.Role word) {
    int position = List.of(Expr.Role.ME, Expr.Role.YOU).indexOf(word);
    List<PointTable.Role> roles = entry.flatBranch().roles();
    return position >= 0 && position < roles.size() ? roles.get(position).name() : word.word();
  }

  boolean isSpeakersRole(String role) {
    return role.equals(entry.speaker().role())
        || (role.equals("me")
            && entry.flatBranch().roles().isEmpty()
            && entry.listener().role().equals("you"));
  }

  /** Whether a tag says no more than who the voice is. */
  boolean describesVoice(String tag) {
    return tag.equals(voice.name()) || voice.tags().contains(tag);
  }

  boolean isActor(String name) {
    return cast.actor(name) != null;
  }

  String actor(String name) {
    Voice actor = cast.actor(name);
    return name.equals(VoiceCast.PLAYER)
        ? "the player"
        : actor == null ? spaced(name) : actor.title();
  }

  private String own() {
    String actor = entry.speaker().actor();
    return switch (voice.kind()) {
      case ACTOR -> actor(voice.name());
      case TAGS -> "the " + spaced(voice.name());
      case ROLE, ANYONE ->
          actor != null
              ? actor(actor)
              : isNamed(entry.speaker().role()) ? part(entry.speaker().role()) : "anyone";
    };
  }

  private boolean isSpeaker(SituatedLine.Participant who) {
    return who.name().equals(entry.speaker().name())
        || (voice.kind() == Voice.Kind.ACTOR && voice.name().equals(who.actor()));
  }

  private static boolean isNamed(String role) {
    return !List.of("me", "you", "them", "someone").contains(role);
  }

  private static String part(String role) {
    if (!isNamed(role)) {
      return role.equals("them") ? "the third person" : "the other person";
    }
    return role.codePointCount(0, role.length()) == 1
        ? "person " + capitalised(role)
        : "the " + spaced(role);
  }
}
