package dev.narc.compiler.proof;

import dev.narc.compiler.catalogue.VoiceCast;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Talks;
import dev.narc.compiler.ir.TextPiece;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the voices that could say each line. The game may ask anyone for any concept, and raise any
 * signal but {@code start} on anyone, even one that a call or a {@code go} leads to. From there,
 * headers, conditions, roles, slots and calls can only rule voices out.
 */
final class SpeakerFinder {

  private final VoiceTags tags;
  private final VoiceTests tests;
  private final SureWinners winners;
  private final IdentityHashMap<Branch.Line, VoiceSet> speakers = new IdentityHashMap<>();
  private final Map<String, List<Branch>> concepts = new HashMap<>();

  /** For each concept, the voices for which it could have something to say. */
  private final Map<String, VoiceSet> answerers = new HashMap<>();

  private SpeakerFinder(Project project, VoiceTags tags) {
    this.tags = tags;
    this.tests = new VoiceTests(project, tags);
    this.winners = new SureWinners(project, tests);
    project
        .branches()
        .forEach(
            pool ->
                pool.events()
                    .forEach(
                        event ->
                            concepts
                                .computeIfAbsent(event, unused -> new ArrayList<>())
                                .add(pool)));
  }

  static IdentityHashMap<Branch.Line, VoiceSet> of(
      Project project, ProjectContents contents, VoiceTags tags) {
    SpeakerFinder finder = new SpeakerFinder(project, tags);

    finder.concepts.keySet().forEach(finder::answerersOf);
    Map<String, RoleFacts> entrances = finder.narrowEntrances(project.talks(), contents);
    project.responses().forEach(script -> finder.answer(script, entrances));
    finder.sayPicks(project.talks());
    SceneCasts casts = new SceneCasts(project, tags);
    project.scenes().forEach(scene -> finder.follow(scene.script(), casts.of(scene)));

    return finder.speakers;
  }

  private VoiceSet player() {
    return tags.actor(VoiceCast.PLAYER);
  }

  /** Returns what is known of the roles where the runtime alone starts a script. */
  private Map<String, RoleFacts> narrowEntrances(Talks talks, ProjectContents contents) {
    Map<String, RoleFacts> entrances = new HashMap<>();
    talks
        .all()
        .forEach(talk -> talk.nodes().forEach(node -> entrances.put(node.event(), inTalk())));
    if (contents.effects.stream()
        .noneMatch(
            effect -> effect instanceof Effect.Signal raised && raised.signal().equals("start"))) {
      entrances.put("start", RoleFacts.of(player(), VoiceSet.NONE));
    }
    return entrances;
  }

  private RoleFacts inTalk() {
    return RoleFacts.of(tags.all.without(player()), player());
  }

  private void sayPicks(Talks talks) {
    for (Talks.Talk talk : talks.all()) {
      for (Talks.Node node : talk.nodes()) {
        node.picks().stream()
            .flatMap(List::stream)
            .forEach(pool -> say(pool.branch(), Expr.Role.YOU, inTalk()));
      }
    }
  }

  private void answer(Response script, Map<String, RoleFacts> entrances) {
    for (String signal : script.head().events()) {
      follow(
          script,
          entrances.getOrDefault(
              signal, RoleFacts.of(tags.all.without(winners.over(script, signal)), tags.all)));
    }
  }

  private void follow(Response script, RoleFacts above) {
    RoleFacts facts = above.given(script.head().requiredTests());
    if (facts.voicesOf(Expr.Role.ME, tests).equals(VoiceSet.NONE)) {
      return;
    }
    for (Response.Step step : script.steps()) {
      if (step instanceof Response.Speak speak) {
        say(speak.takes(), speak.speaker(), facts);
      } else if (step instanceof Response.As as) {
        facts = facts.as(as.actor());
      }
    }
    for (Response followUp : script.followUps()) {
      follow(followUp, facts);
    }
  }

  /** Notes who could say each line of a pool, and returns all of those. */
  private VoiceSet say(Branch pool, Expr speaker, RoleFacts facts) {
    VoiceSet usual = facts.voicesOf(speaker, tests);
    VoiceSet all = VoiceSet.NONE;
    for (Branch.Line line : pool.lines()) {
      Expr condition = line.condition();
      VoiceSet allowed =
          condition == null ? usual : facts.given(List.of(condition)).voicesOf(speaker, tests);
      VoiceSet voices = allowed.and(ableToSay(line.text()));
      speakers.merge(line, voices, VoiceSet::or);
      all = all.or(voices);
    }
    return all;
  }

  /** A line is passed over if it calls a concept that has nothing to say. */
  private VoiceSet ableToSay(TextPiece piece) {
    if (piece instanceof TextPiece.Call call) {
      return answerersOf(call.concept());
    }
    VoiceSet voices = piece.isChoice() ? VoiceSet.NONE : tags.all;
    for (TextPiece part : piece.parts()) {
      voices = piece.isChoice() ? voices.or(ableToSay(part)) : voices.and(ableToSay(part));
    }
    return voices;
  }

  private VoiceSet answerersOf(String concept) {
    VoiceSet voices = answerers.get(concept);
    if (voices == null) {
      voices = VoiceSet.NONE;
      for (Branch pool : concepts.getOrDefault(concept, List.of())) {
        RoleFacts facts =
            RoleFacts.of(tags.all.without(winners.over(pool, concept)), tags.all)
                .given(pool.requiredTests());
        voices =
            voices.or(
                pool.lines().isEmpty()
                    ? facts.voicesOf(Expr.Role.ME, tests)
                    : say(pool, Expr.Role.ME, facts));
      }
      answerers.put(concept, voices);
    }
    return voices;
  }
}
