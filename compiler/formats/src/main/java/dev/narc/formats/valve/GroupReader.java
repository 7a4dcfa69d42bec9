package dev.narc.formats.valve;

import dev.narc.formats.valve.ImportDiagnostic.Kind;
import dev.narc.formats.valve.RuleSet.Group;
import dev.narc.formats.valve.RuleSet.Response;
import dev.narc.formats.valve.TokenReader.Token;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads one group of responses. An option that stands by itself applies to every response of the
 * group.
 */
final class GroupReader {
  private static final Set<String> TYPES =
      Set.of(
          "scene",
          "speak",
          "sentence",
          "print",
          "response",
          "entityio",
          "vscript",
          "vscript_file",
          "choreosentence");
  private static final Set<String> FLAGS = Set.of("permitrepeats", "sequential", "norepeat");

  /** The names of the options, indexed by how many arguments they take. */
  private static final List<Set<String>> OPTIONS =
      List.of(
          Set.of(
              "speakonce",
              "noscene",
              "nodelay",
              "defaultdelay",
              "stop_on_nonidle",
              "displayfirst",
              "displaylast"),
          Set.of(
              "weight", "odds", "delay", "predelay", "respeakdelay", "weapondelay", "soundlevel"),
          Set.of(),
          Set.of("fire"),
          Set.of("then"));

  private final TokenReader in;
  private final Collection<ImportDiagnostic> diagnostics;
  private final List<Response> responses = new ArrayList<>();
  private final Set<String> flags = new HashSet<>();
  private final Map<String, List<String>> shared = new LinkedHashMap<>();

  GroupReader(TokenReader in, Collection<ImportDiagnostic> diagnostics) {
    this.in = in;
    this.diagnostics = diagnostics;
  }

  Group read(Position position) {
    String name = in.word();
    while (in.goesOn()) {
      readStatement(name, in.take());
    }
    if (responses.isEmpty() && in.takeBrace("{")) {
      while (!in.isAtDefinition() && !in.peek(0).isBrace()) {
        readStatement(name, in.take());
      }
      if (!in.takeBrace("}")) {
        diagnostics.add(
            Kind.MENDED.at(
                position,
                "the `{` of `" + name + "` is never closed, so it ends at the next definition"));
      }
    }
    responses.forEach(response -> shared.forEach(response.options()::putIfAbsent));
    return new Group(name, position, responses, flags);
  }

  private void readStatement(String group, Token first) {
    if (FLAGS.contains(first.key())) {
      flags.add(first.key());
    } else if (!TYPES.contains(first.key())) {
      readOption(first, shared);
    } else if (!in.goesOn()) {
      diagnostics.add(
          Kind.RESPONSE.at(first.position(), group, "nothing follows `" + first.text() + "`"));
    } else {
      Response response =
          new Response(
              first.position(),
              first.key(),
              in.word(),
              in.commentOn(first.position()),
              new LinkedHashMap<>());
      while (in.goesOn() && !TYPES.contains(in.peek(0).key())) {
        readOption(in.take(), response.options());
      }
      responses.add(response);
    }
  }

  private void readOption(Token name, Map<String, List<String>> options) {
    for (int count = 0; count < OPTIONS.size(); count++) {
      if (OPTIONS.get(count).contains(name.key())) {
        List<String> arguments = in.words(count, Set.of());
        if (arguments.size() == count) {
          options.put(name.key(), arguments);
        } else {
          diagnostics.add(
              Kind.UNREAD.at(
                  name.position(),
                  name.text(),
                  "it needs " + (count == 1 ? "a value" : count + " values")));
        }
        return;
      }
    }
    diagnostics.add(Kind.UNREAD.at(name.position(), name.text(), "a response has no such option"));
  }
}
