package dev.narc.cli.repl;

import dev.narc.compiler.session.HelpAndQuit;
import dev.narc.compiler.session.ReplSession;
import dev.narc.compiler.syntax.CommandKind;
import dev.narc.compiler.syntax.Usage;
import dev.narc.compiler.syntax.Usage.Argument;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.TalkTable;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Offers the words that can come next in a command. */
record Completions(ReplSession session) implements Completer {
  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    String typed = line.line().substring(0, line.cursor());
    String word = line.word().substring(0, line.wordCursor());
    // JLine's words end only at spaces, but a name can also follow a bracket or other sign.
    String kept = word.substring(0, word.replaceAll("[(,:=]", " ").lastIndexOf(' ') + 1);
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
    Optional<Stream<String>> ofStory = new StoryCompletions(session).after(Caseless.fold(before));
    if (ofStory.isPresent()) {
      return ofStory.get().toList();
    }
    Stream<String> next =
        words.isEmpty()
            ? Stream.concat(CommandKind.WORDS.stream(), HelpAndQuit.WORDS.stream())
            : CommandKind.USAGES.stream()
                .filter(usage -> usage.words().contains(words.get(0)))
                .flatMap(usage -> offer(next(usage, words, before), words));
    return next.distinct().sorted().toList();
  }

  private static Argument next(Usage usage, List<String> words, String before) {
    boolean inTags = usage.arguments().contains(Argument.TAGS_AFTER_COLON) && before.contains(":");
    Argument next = usage.argument(words.size());
    return inTags
        ? Argument.TAGS_AFTER_COLON
        : next == Argument.TAGS_AFTER_COLON ? Argument.NOTHING : next;
  }

  private Stream<String> offer(Argument argument, List<String> words) {
    Layout layout = session.layout();
    int concepts = layout.names().concepts();
    return switch (argument) {
      case NOTHING -> Stream.empty();
      case ACTOR -> actors();
      case PLACE -> places();
      case ACTOR_OR_PLACE -> Stream.concat(actors(), places());
      case HOLDER -> holders();
      case PLACED -> placed();
      case HOLDER_OR_PLACED -> Stream.concat(holders(), placed());
      case REMOVABLE -> Stream.of(actors(), places(), placed()).flatMap(each -> each);
      case RECEIVER -> Stream.concat(actors(), Stream.of("anyone", "everyone"));
      case CONCEPT -> events(event -> event < concepts);
      case SIGNAL ->
          events(event -> event < concepts ? words.get(0).equals("peek") : layout.isSignal(event));
      case CANCELLABLE -> events(event -> event >= concepts);
      case EXCHANGE -> events(event -> SocialTable.in(layout).exchangeOf(event) != null);
      case OUTCOME -> SocialTable.OUTCOMES.stream();
      case TALK -> events(event -> TalkTable.in(layout).talkOf(event) != null);
      case POINT_KIND -> kinds();
      case QUERY -> layout.names().queries().stream().map(Declarations.Query::name);
      case VARIABLES -> variables();
      case VALUES ->
          Stream.of(
                  variables(),
                  actors(),
                  events(event -> true),
                  new StoryCompletions(session).seen())
              .flatMap(each -> each);
      case TAGS_OR_RELATIONS -> afterTag(words.get(words.size() - 1));
      case TAGS_AFTER_COLON -> tags();
      case SIGNAL_ARGUMENTS -> signalArguments(words);
      case HEARING_OR_REACH -> Stream.of("hearing", "reach");
      case ON_OR_OFF -> Stream.of("on", "off");
      case TO -> Stream.of("to");
      case FOR -> Stream.of("for");
      case IN -> Stream.of("in");
      case AT -> Stream.of("at");
      case ABOUT -> Stream.of("about");
    };
  }

  private Stream<String> signalArguments(List<String> words) {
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
        session.layout().names().ties().relations().stream()
            .map(SocialTies.Relation::name)
            .toList();
    return relations.contains(last) ? actors() : Stream.concat(tags(), relations.stream());
  }

  private Stream<String> actors() {
    return session.compiler().scope().symbols.actors.names().stream();
  }

  private Stream<String> places() {
    return session.compiler().scope().symbols.places.names().stream();
  }

  private Stream<String> placed() {
    return session.compiler().scope().placed.names().stream();
  }

  private Stream<String> kinds() {
    return PointTable.in(session.layout()).kinds().stream()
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
