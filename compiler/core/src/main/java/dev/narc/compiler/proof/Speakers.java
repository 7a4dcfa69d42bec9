package dev.narc.compiler.proof;

import dev.narc.compiler.catalogue.Voice;
import dev.narc.compiler.catalogue.VoiceCast;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Project;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which voices could say each line of a project whose voices are known. No voice that could is left
 * out.
 */
public final class Speakers {
  /** The declared actors, the voices of traits, and last one that stands for every other actor. */
  private final List<Voice> everyone;

  private final VoiceTags tags;
  private final IdentityHashMap<Branch.Line, VoiceSet> speakers;
  private final VoiceSet recording;

  /** Those who have no voice, though nobody has said that they should have none. */
  private final VoiceSet voiceless;

  private final Map<VoiceSet, List<Voice>> lists = new HashMap<>();

  public Speakers(Project project, VoiceCast cast) {
    everyone =
        Stream.of(cast.actors(), cast.ofTraits(), List.of(Voice.ANYONE))
            .flatMap(List::stream)
            .toList();
    ProjectContents contents = new ProjectContents(project);
    tags = new VoiceTags(project, contents, cast, everyone);
    speakers = SpeakerFinder.of(project, contents, tags);
    VoiceSet others = where(Voice.ANYONE::equals);
    VoiceSet voiced = where(cast::isVoiced);
    voiceless = hasPlayer(project) ? others : others.or(tags.actor(VoiceCast.PLAYER).and(voiced));
    recording = voiced.without(voiceless);
  }

  /** Every project has a player, who is a voice only if it is declared or has a line of its own. */
  private boolean hasPlayer(Project project) {
    VoiceSet player = tags.actor(VoiceCast.PLAYER);
    return project.origins().actors().containsKey(VoiceCast.PLAYER)
        || speakers.entrySet().stream()
            .anyMatch(
                each ->
                    each.getValue().equals(player)
                        && each.getKey().voiced()
                        && each.getKey().text().hasOwnWords());
  }

  private VoiceSet where(Predicate<Voice> wanted) {
    return VoiceSet.of(
        IntStream.range(0, everyone.size()).filter(at -> wanted.test(everyone.get(at))));
  }

  /** Returns the voices that record: the actors, and then those of the traits. */
  public List<Voice> voices() {
    return listed(recording);
  }

  /** Returns the voices that record a line. Lines that have the same voices share one list. */
  public List<Voice> of(Branch.Line line) {
    return listed(all(line).and(recording));
  }

  /** Whether anyone at all could say a line. */
  public boolean canBeSaid(Branch.Line line) {
    return !all(line).equals(VoiceSet.NONE);
  }

  /**
   * Whether a line could be said by someone who has no voice, and is not marked {@code unvoiced}.
   */
  public boolean isOpenToVoiceless(Branch.Line line) {
    return !all(line).and(voiceless).equals(VoiceSet.NONE);
  }

  /**
   * Returns the actors who have no voice and could say some line. {@link Voice#ANYONE} stands for
   * those that the game makes.
   */
  public List<Voice> voicelessSpeakers() {
    return listed(speakers.values().stream().reduce(VoiceSet.NONE, VoiceSet::or).and(voiceless));
  }

  /**
   * Returns the tags that some actors are declared with, and that any other is taken to be able to
   * get, since they are of no trait.
   */
  public List<String> tagsOpenToAll() {
    return List.copyOf(tags.unprotected);
  }

  /** Whether the project can move an actor from one voice of the traits to another. */
  public boolean changesVoices() {
    return IntStream.range(0, everyone.size())
        .anyMatch(
            at ->
                everyone.get(at).kind() == Voice.Kind.TAGS
                    && !everyone.get(at).tags().stream()
                        .allMatch(tag -> tags.settledIn(tag).bits().get(at)));
  }

  private VoiceSet all(Branch.Line line) {
    return speakers.getOrDefault(line, VoiceSet.NONE);
  }

  private List<Voice> listed(VoiceSet voices) {
    return lists.computeIfAbsent(
        voices, unused -> voices.positions().mapToObj(everyone::get).toList());
  }
}
