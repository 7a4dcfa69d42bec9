package dev.narc.cli.repl;

import dev.narc.compiler.syntax.Forms;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Ties;
import dev.narc.runtime.text.Caseless;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Offers the words that can come next in a command. */
record Completions(Session session) implements Completer {
  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    String typed = line.line().substring(0, line.cursor());
    String word = line.word().substring(0, line.wordCursor());
    // JLine's words end only at spaces, but a name can also follow a bracket, a comma or a colon.
    String kept = word.substring(0, word.replaceAll("[(,:]", " ").lastIndexOf(' ') + 1);
    String before = typed.substring(0, typed.length() - word.length()) + kept;
    for (String next : after(before)) {
      boolean takesSpace = !before.contains(":") && !next.endsWith("=");
      candidates.add(new Candidate(kept + next, next, null, null, null, null, takesSpace));
    }
  }

  /** Returns what can follow the start of a command. */
  List<String> after(String before) {
    List<String> words =
        Stream.of(Caseless.fold(before).split("\\s+")).filter(word -> !word.isEmpty()).toList();
    Stream<String> next =
        words.isEmpty()
            ? Stream.concat(Forms.COMMANDS.stream(), Help.WORDS.stream())
            : argument(words, before.contains(":"));
    return next.distinct().sorted().toList();
  }

  private Stream<String> argument(List<String> words, boolean afterColon) {
    int position = words.size();
    Declarations names = session.layout().names();
    Layout layout = session.layout();
    Stream<String> events =
        events(
            event ->
                !words.get(0).equals("signal")
                    || event < names.concepts()
                    || layout.isSignal(event));
    Stream<String> exchanges = events(event -> layout.social().exchangeOf(event) != null);
    Stream<String> none = Stream.empty();
    Stream<String> in = Stream.of("in");
    Stream<String> to = Stream.of("to");
    return switch (words.get(0)) {
      case "say" -> at(position, actors(), events.limit(names.concepts()), to, actors());
      case "signal" -> signal(words, events.skip(names.concepts()));
      case "cancel" -> at(position, events.skip(names.concepts()), Stream.of("for"), actors());
      case "wants" -> at(position, actors(), exchanges, to, actors());
      case "do" -> at(position, actors(), exchanges, to, actors(), Stream.of("about"), actors());
      case "reply" -> at(position, Social.OUTCOMES.stream());
      case "talk" -> at(position, actors(), events(event -> layout.talks().talkOf(event) != null));
      case "look" -> at(position, Stream.of("on", "off"));
      case "actor" -> afterColon ? tags() : at(position, actors());
      case "place" -> afterColon ? tags() : at(position, places(), in, places());
      case "put" -> at(position, Stream.concat(actors(), places()), in, places());
      case "move", "mute", "unmute", "busy", "idle" -> at(position, actors());
      case "show" -> at(position, Stream.concat(holders(), placed()));
      case "why" -> at(position, placed());
      case "remove" -> at(position, Stream.of(actors(), places(), placed()).flatMap(each -> each));
      case "assign" -> at(position, actors(), placed());
      case "point" -> at(position, none, kinds(), Stream.of("at"), none, none, in, places());
      case "tag", "untag" -> position == 1 ? holders() : afterTag(words.get(position - 1));
      case "set", "unset" -> variables();
      case "print" -> Stream.of(variables(), actors(), events).flatMap(each -> each);
      case "answer" -> at(position, names.queries().stream().map(Declarations.Query::name));
      default -> none;
    };
  }

  private Stream<String> signal(List<String> words, Stream<String> signals) {
    if (words.size() < 3) {
      return at(words.size(), Stream.concat(actors(), Stream.of("anyone", "everyone")), signals);
    }
    if (words.get(words.size() - 1).equals("to")) {
      return actors();
    }
    Stream<String> parameters =
        session.layout().names().events().stream()
            .filter(event -> event.name().equals(words.get(2)))
            .flatMap(event -> event.parameters().stream())
            .map(parameter -> parameter.name() + "=");
    return Stream.concat(parameters, Stream.of("to"))
        .filter(next -> words.stream().skip(3).noneMatch(word -> word.startsWith(next)));
  }

  @SafeVarargs
  private static Stream<String> at(int position, Stream<String>... choices) {
    return position <= choices.length ? choices[position - 1] : Stream.empty();
  }

  /** Returns the names of some events, but none of those that narc makes up. */
  private Stream<String> events(IntPredicate wanted) {
    List<Declarations.Event> events = session.layout().names().events();
    return IntStream.range(0, events.size())
        .filter(wanted)
        .mapToObj(event -> events.get(event).name())
        .filter(name -> !name.contains("."));
  }

  private Stream<String> afterTag(String last) {
    List<String> relations =
        session.layout().names().ties().relations().stream().map(Ties.Relation::name).toList();
    return relations.contains(last) ? actors() : Stream.concat(tags(), relations.stream());
  }

  private Stream<String> actors() {
    return session.compiler().scope().actors().stream();
  }

  private Stream<String> places() {
    return session.compiler().scope().places().stream();
  }

  private Stream<String> placed() {
    return session.compiler().scope().placed().stream();
  }

  private Stream<String> kinds() {
    return session.layout().points().kinds().stream()
        .map(kind -> session.layout().names().events().get(kind.event()).name());
  }

  private Stream<String> holders() {
    return Stream.of(actors(), places(), Stream.of("world")).flatMap(each -> each);
  }

  private Stream<String> tags() {
    return session.layout().names().tags().stream().map(Declarations.Tag::name);
  }

  private Stream<String> variables() {
    return session.layout().names().variables().stream()
        .flatMap(
            variable ->
                variable.personal()
                    ? actors().map(actor -> actor + "." + variable.member())
                    : Stream.of(variable.name()));
  }
}
