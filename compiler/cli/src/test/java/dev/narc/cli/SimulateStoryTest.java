package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code narc simulate} does at menus, and what it tells of branches with ids. */
class SimulateStoryTest {
  @TempDir Path scratch;

  /** Talks come at 100, 200 and 300 s, and runs begin at 70, 140, 210 and 280 s. */
  @Test
  void tellsWhenEachBranchIsFirstHeard() throws IOException {
    Map<String, JsonObject> story =
        byId(
            forecast(
                """
                @clock run: run_began
                @clock day: dawn
                @on talk
                # [once, id one]
                me: One. {@lasts 2s}
                ## [id quiet]
                ~ signal me dawn
                #seen.one [once, id two]
                me: Two.
                #seen.two_noble [id three]
                me: Three.
                """,
                "every 100s: signal player talk\nevery 70s: signal player run_began\n"));

    assertThat(story.keySet()).containsExactly("one", "quiet", "two", "three").inOrder();
    assertThat(story.values().stream().map(each -> each.get("median")).toList())
        .containsExactly(
            JsonParser.parseString("{seconds: 100, clocks: {run: 1, day: 0}}"),
            JsonParser.parseString("{seconds: 102, clocks: {run: 1, day: 0}}"),
            JsonParser.parseString("{seconds: 200, clocks: {run: 2, day: 1}}"),
            JsonParser.parseString("null"))
        .inOrder();
    assertThat(
            story.values().stream()
                .map(each -> each.get("runs") + " " + each.get("follows"))
                .toList())
        .containsExactly("30 []", "30 [\"one\"]", "30 [\"one\"]", "0 [\"two\"]")
        .inOrder();
  }

  @Test
  void choosesEachReplyThatFitsAndSometimesNone() throws IOException {
    JsonObject found =
        forecast(
            """
            @on call
            #
            me: Well? {@lasts 1700ms}
            ## [id yes]
            > Yes. {@label Agree}
            ## [id leave]
            > {@label Hang up}
            ##noble [shown, id never]
            > Do you know who I am?
            ## [after 500ms, id silence]
            me: Hello?
            """,
            "signal player call\n");

    Map<String, Integer> runs = new LinkedHashMap<>();
    byId(found).forEach((id, beat) -> runs.put(id, beat.get("runs").getAsInt()));
    assertThat(runs.remove("never")).isEqualTo(0);
    assertThat(runs.values().stream().mapToInt(count -> count).sum()).isEqualTo(30);
    runs.forEach((id, count) -> assertWithMessage("%s", id).that(count).isAtLeast(4));
    assertThat(found.get("linesWritten").getAsInt()).isEqualTo(4);
    assertThat(found.getAsJsonArray("neverHeard")).hasSize(1);
    assertThat(found.toString()).doesNotContain(".id.");
  }

  @Test
  void assumesThatTheGameOpensAShopAndAdvancesAClock() throws IOException {
    JsonObject found =
        forecast(
            """
            @clock run: run_began
            @kind enemy: eel, tide
            @signal died(killer: enemy)
            @on shop
            # [once, id ask]
            > Who are you?
            ~ go counter
            # if since(ask, run) > 0 and seen.ask [id again]
            > Me again.
            ~ go counter
            #
            > Nothing.
            @on counter
            me: Anything else?
            ~ go shop
            @on died
            # if killer != "eel" [id drowned]
            me: Not the eel.
            """,
            "");

    byId(found)
        .forEach(
            (id, beat) ->
                assertWithMessage("%s", id).that(beat.get("runs").getAsInt()).isGreaterThan(0));
    assertThat(found.getAsJsonArray("neverHeard")).isEmpty();
    assertThat(found.getAsJsonArray("gaps").toString()).doesNotContain("shop");
    assertThat(found.getAsJsonArray("problems")).isEmpty();
  }

  private JsonObject forecast(String source, String scenario) throws IOException {
    Path project = Files.createDirectory(scratch.resolve("p"));
    Files.writeString(project.resolve("all.txt"), source);
    List<Object> command =
        new ArrayList<>(
            List.of("simulate", project, "--format", "json", "--hours", 0.1, "--runs", 30));
    if (!scenario.isEmpty()) {
      command.addAll(List.of("--scenario", Files.writeString(scratch.resolve("a.sim"), scenario)));
    }
    Run run = Run.of(command.toArray());
    assertWithMessage("%s", run.err()).that(run.exitCode()).isEqualTo(0);
    return JsonParser.parseString(run.out()).getAsJsonObject();
  }

  private static Map<String, JsonObject> byId(JsonObject forecast) {
    Map<String, JsonObject> story = new LinkedHashMap<>();
    for (JsonElement beat : forecast.getAsJsonArray("story")) {
      story.put(beat.getAsJsonObject().get("id").getAsString(), beat.getAsJsonObject());
    }
    return story;
  }
}
