package dev.narc.formats.voice;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.catalogue.OmissionReason;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.lower.Lowering;
import dev.narc.compiler.source.SourceFile;
import dev.narc.formats.sheet.SheetNames;
import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingScriptTest {
  private static final String TOWN =
      """
      @trait gender: man, woman
      @trait trade: sailor, baker
      @tag rain
      @actor player "Mara": woman, sailor
      @point stall
      @slot seller: baker
      @slot buyer: sailor, baker
      @concept hello
      #rain
      Wet.
      #rain_baker_man
      Soggy.
      #you.sailor_!man_?baker
      Ahoy.
      #player_sailor
      Hm.
      @scenes stall
      seller: Buns!
      buyer: No.
      """;

  @Test
  void everyPartThatTheRuntimeSaysIsListedAndItsRecordingsSayTheLine() {
    int voiced = 0;
    for (int seed = 0; seed < 150; seed++) {
      String source = generated(new Random(seed));
      Project project = compile(source);
      RecordingScript script = RecordingScript.of(project, List.of());
      Map<String, String> heard =
          script.clips().stream().collect(toMap(VoiceClip::name, VoiceClip::words));
      Set<String> lost = new HashSet<>();
      for (OmittedLine omission : script.omissions()) {
        omission.names().forEach(omission.isLoss() ? lost::add : name -> heard.put(name, ""));
      }
      World world = World.create(Tables.load(Lowering.lower(project, false)), seed);
      for (Line line : said(world)) {
        List<String> names =
            line.parts().stream()
                .map(part -> lost.contains(part.id() + "~*") ? part.id() + "~*" : fileName(part))
                .toList();
        assertThat(lost).containsAtLeastElementsIn(without(names, heard.keySet()));
        assertWithMessage("%s of %s in %s", line, names, source)
            .that(world.player().audioFiles(line))
            .isEqualTo(
                names.stream().filter(name -> !heard.getOrDefault(name, "").isEmpty()).toList());
        if (heard.keySet().containsAll(names)) {
          assertThat(names.stream().map(heard::get).collect(joining()).replace(" ", ""))
              .isEqualTo(line.text().replace(" ", ""));
          voiced++;
        }
      }
    }
    assertThat(voiced).isGreaterThan(2000);
  }

  @Test
  void eachVariantIsNamedForItsArms() {
    assertThat(
            script("{~Well{~,|!}|So|} go. {@id go}").clips().stream()
                .map(clip -> clip.name() + " " + clip.words())
                .toList())
        .containsExactly("go~0~0 Well, go.", "go~0~1 Well! go.", "go~1 So go.", "go~2 go.")
        .inOrder();
  }

  @Test
  void whatCannotBeRecordedIsFlagged() {
    assertThat(obstacles("Hi, {you}.")).containsExactly(OmissionReason.VALUE);
    assertThat(obstacles("{?me woman: Her | other: Him}."))
        .containsExactly(OmissionReason.SELECTION);
    assertThat(obstacles("{#b}, then.\n@concept b\nSo"))
        .containsExactly(OmissionReason.WORDS_AFTER_CALL);
    assertThat(obstacles("{#b}, {#b}!\n@concept b\nSo")).containsExactly(OmissionReason.NO_WORDS);
    assertThat(obstacles("{~a|b}".repeat(7))).containsExactly(OmissionReason.TOO_MANY);
    assertThat(obstacles("{~a|b}".repeat(5000))).containsExactly(OmissionReason.TOO_MANY);
    assertThat(script("{~a|b}".repeat(6)).clips()).hasSize(64);
    assertThat(script("Hi{~|, {you}}.").clips()).hasSize(1);
  }

  @Test
  void voicesThatAreNotKnownAreGuessedFromTagsThatDescribePeople() {
    assertThat(parts(script(TOWN)))
        .containsExactly("player: Hm.", "baker: Soggy. Buns!", "buyer: No.", "anyone: Wet. Ahoy.")
        .inOrder();
  }

  @Test
  void chosenTraitsDecideTheVoices() {
    assertThat(parts(RecordingScript.of(compile(TOWN), List.of("Gender"))))
        .containsExactly(
            "player: Wet. Ahoy. Hm.", "man: Wet. Soggy. Buns! No.", "woman: Wet. Ahoy. Buns! No.");
    RecordingScript both = RecordingScript.of(compile(TOWN), List.of("gender", "trade"));
    assertThat(parts(both))
        .containsAtLeast("baker man: Wet. Soggy. Buns! No.", "man sailor: Wet. No.");
    assertThat(both.folders()).contains("baker_man");
  }

  @Test
  void stylesChangeNeitherNamesNorWordsAndAnActorSeesEmphasisAndPauses() {
    VoiceClip plain = script("I did not. Ask him, now.").clips().get(0);
    VoiceClip styled =
        script("@style face\nI did {*i: not}.{*pause 1500ms} {*face sly} Ask him, {*b: now}.")
            .clips()
            .get(0);
    assertThat(List.of(styled.path(), styled.words(), styled.wordCount()))
        .isEqualTo(List.of(plain.path(), plain.words(), 6L));
    assertThat(PerformanceMarks.addedTo(styled.said().styled()))
        .isEqualTo("I did *not*. [pause 1.5 s] Ask him, **now**.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          No{*pause 1s}, please. ~ No [pause 1 s], please.
          Im{*pause 1s}possible.{*pause 1s}{*pause 500ms} ~ Im[pause 1 s]possible. [pause 1.5 s]
          {*pause 1s} Well, {*pause 2s} no. ~ [pause 1 s] Well, [pause 2 s] no.
          {*i: Not {*b: ever} {*pause 1s} {*i: again}}. ~ *Not **ever** [pause 1 s] again*.
          """)
  void marksReadAsATypistWouldPutThem(String line, String marked) {
    assertThat(PerformanceMarks.addedTo(script(line).clips().get(0).said().styled()))
        .isEqualTo(marked);
  }

  @Test
  void changesToTheTextGiveTheWordsThatAreSaid() {
    assertThat(
            script("{*cap: {*a: {~oar|pearl}}}.{*break}Mine.").clips().stream()
                .map(VoiceClip::words)
                .toList())
        .containsExactly("An oar. Mine.", "A pearl. Mine.");
    String loot = "\n@concept b\noar";
    assertThat(obstacles("Take {*a: {#b}}" + loot))
        .containsExactly(OmissionReason.AGREES_WITH_CALL);
    assertThat(obstacles("Take {*a: big {*cap: {#b}}}" + loot)).isEmpty();
    assertThat(script("{*i: {#b}}" + loot).clips()).hasSize(1);
  }

  @Test
  void whatIsUnvoicedIsLeftOutAndKeepsItsId() {
    String marked =
        "@concept a [unvoiced]\nA.\n@concept b\nB. {@unvoiced}\nC.\n@on c\n# [unvoiced]\nme: D.\n##\nme: E.\n#hot\nme: F.";
    String plain = marked.replace(" [unvoiced]", "").replace(" {@unvoiced}", "");
    assertThat(script(marked).clips().stream().map(VoiceClip::words).toList())
        .containsExactly("C.", "F.");
    assertThat(script(marked).omissions()).isEmpty();
    assertThat(script("@talk t [unvoiced]\n@node n\nme: A.\n@pick\nB.").clips()).isEmpty();
    assertThat(identities(marked)).isEqualTo(identities(plain));
  }

  /** Returns all that a save or a file's name knows a project's lines and branches by. */
  private static List<Object> identities(String source) {
    return FlatBranch.allOf(compile(source)).stream()
        .<Object>map(
            each ->
                List.of(
                    each.head().key(),
                    each.head().keys(),
                    each.lines().map(line -> line.id().text()).toList()))
        .toList();
  }

  @Test
  void guessedVoicesAreFew() {
    RecordingScript script =
        script(IntStream.range(0, 200).mapToObj(i -> "#t" + i + "\nHi.\n").collect(joining()));
    assertThat(script.parts()).hasSize(31);
    assertThat(script.clips()).hasSize(200);
  }

  @Test
  void wordsAreCountedAsAStudioWould() {
    assertThat(script("Well — it's twenty-one…isn't it?").wordCount()).isEqualTo(5);
    assertThat(script("你好，Bob。").wordCount()).isEqualTo(3);
  }

  @Test
  void sheetNamesFollowExcelsRules() {
    SheetNames names = new SheetNames("Cast");
    assertThat(names.claim("cast")).isEqualTo("cast 2");
    assertThat(names.claim("history")).isEqualTo("history 2");
    assertThat(names.claim("'a/b'")).isEqualTo("-a-b-");
    assertThat(names.claim("x".repeat(40))).isEqualTo("x".repeat(31));
    assertThat(names.claim("x".repeat(41))).isEqualTo("x".repeat(29) + " 2");
  }

  private static String fileName(Line.Part part) {
    return part.id() + part.alternatives().stream().map(arm -> "~" + arm).collect(joining());
  }

  private static List<String> without(List<String> names, Set<String> others) {
    return names.stream().filter(name -> !others.contains(name)).distinct().toList();
  }

  private static List<Line> said(World world) {
    List<Line> lines = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      world.set(world.variable("world.n"), i % 3);
      lines.add(world.say(world.player(), world.concept("c0")));
      world.signal("knock").raiseOn(world.player());
      world.advance(60_000);
      for (Event event; (event = world.poll()) != null; ) {
        if (event.kind() == Event.Kind.LINE_STARTED) {
          lines.add(event.line());
        }
      }
    }
    return lines.stream().filter(line -> line != null).toList();
  }

  /** Three concepts, each of which may call the next, and a script that may call the first. */
  private static String generated(Random random) {
    StringBuilder source = new StringBuilder("@var world.n = 0\n");
    for (int concept = 0; concept < 3; concept++) {
      source.append("@concept c").append(concept).append('\n');
      for (int line = 0; line < 4; line++) {
        source.append(text(random, concept + 1, 0)).append('\n');
      }
    }
    return source + "@on knock\nme: " + text(random, 0, 0) + "\n| " + text(random, 0, 0);
  }

  private static String text(Random random, int callee, int depth) {
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(3 - Math.min(depth, 2)); left >= 0; left--) {
      text.append(
          switch (random.nextInt(depth < 2 ? 16 : 11)) {
            case 0 -> "{world.n}";
            case 1, 2 -> callee < 3 ? "{#c" + callee + "}" : "end";
            case 11, 12, 13, 14 ->
                "{~%s|%s|}"
                    .formatted(text(random, callee, depth + 1), text(random, callee, depth + 1));
            case 15 ->
                "{?world.n 1: %s | other: %s}"
                    .formatted(text(random, callee, depth + 1), text(random, callee, depth + 1));
            case 3 -> "{*i: w" + random.nextInt(50) + "} ";
            default -> "w" + random.nextInt(50) + " ";
          });
    }
    return text.toString();
  }

  private static List<String> parts(RecordingScript script) {
    return script.parts().stream()
        .map(
            part ->
                part.clips().stream()
                    .map(VoiceClip::words)
                    .collect(joining(" ", part.voice().name() + ": ", "")))
        .toList();
  }

  private static List<OmissionReason> obstacles(String source) {
    return script(source).omissions().stream().map(OmittedLine::reason).toList();
  }

  private static RecordingScript script(String source) {
    return RecordingScript.of(compile(source), List.of());
  }

  private static Project compile(String source) {
    Compilation compilation = Compilation.of(List.of(SourceFile.of("hi.txt", source)), Set.of());
    return compilation
        .project()
        .orElseThrow(() -> new AssertionError(compilation.diagnostics().get(0).message()));
  }
}
