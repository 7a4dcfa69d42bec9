package dev.narc.playground;

import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import dev.narc.runtime.Reply;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.TalkTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What the page makes its controls from. */
final class WorldJson {
  private WorldJson() {}

  /** Returns the tags, and each event that a command can bring about. */
  static Map<String, Object> names(Layout layout) {
    Declarations names = layout.names();
    List<Map<String, Object>> events = new ArrayList<>();
    for (int event = 0; event < names.events().size(); event++) {
      String name = names.events().get(event).name();
      String command = commandFor(event, layout);
      // Names with a dot are made up by narc, and a new world raises `start` by itself.
      if (!command.isEmpty() && !name.contains(".") && !name.equals("start")) {
        events.add(
            Map.of("command", command, "name", name, "parameters", parameters(event, layout)));
      }
    }
    List<String> residents =
        Stream.concat(names.actors().stream(), names.places().stream())
            .map(Declarations.Resident::name)
            .toList();
    return Map.of(
        "events",
        events,
        "tags",
        names.tags().stream()
            .filter(tag -> !residents.contains(tag.name()))
            .map(tag -> Map.of("name", tag.name(), "trait", tag.trait()))
            .toList());
  }

  private static String commandFor(int event, Layout layout) {
    if (event < layout.names().concepts()) {
      return "say";
    } else if (layout.isSignal(event)) {
      return "signal";
    } else if (SocialTable.in(layout).exchangeOf(event) != null) {
      return "do";
    }
    return TalkTable.in(layout).talkOf(event) != null ? "talk" : "";
  }

  private static List<Map<String, Object>> parameters(int number, Layout layout) {
    SocialTable.Exchange exchange = SocialTable.in(layout).exchangeOf(number);
    if (exchange != null) {
      return exchange.about() ? List.of(parameter("about", "actor", List.of())) : List.of();
    }
    Declarations.Event event = layout.names().events().get(number);
    List<Map<String, Object>> parameters = new ArrayList<>();
    for (Declarations.Parameter each : event.parameters()) {
      TextKind kind =
          layout.names().story().kindOf(StoryNames.signalParameter(event.name(), each.name()));
      parameters.add(
          parameter(
              each.name(),
              each.type().name().toLowerCase(Locale.ROOT),
              kind == null ? List.of() : kind.values()));
    }
    return parameters;
  }

  private static Map<String, Object> parameter(
      String name, String type, List<TextKind.Value> values) {
    return Map.of(
        "name", name, "type", type, "values", values.stream().map(TextKind.Value::name).toList());
  }

  static Map<String, Object> cast(State state) {
    return Map.of(
        "actors", state.cast().actors().values().stream().map(it -> holder(it, state)).toList(),
        "places", state.cast().places().values().stream().map(it -> holder(it, state)).toList(),
        "world", holder(state.cast().world(), state));
  }

  private static Map<String, Object> holder(Entity holder, State state) {
    Entity place = holder.place();
    return Map.of(
        "name",
        holder.name().isEmpty() ? "world" : holder.name(),
        "displayName",
        holder.displayName(),
        "place",
        place == null ? "" : place.name(),
        "tags",
        state.tags().namesOn(holder));
  }

  /** Returns what the player has been asked, each with the command that answers it. */
  static List<Map<String, Object>> prompts(List<Event> prompts) {
    return prompts.stream().map(WorldJson::prompt).toList();
  }

  private static Map<String, Object> prompt(Event prompt) {
    if (prompt.kind() == Event.Kind.MENU_OFFERED) {
      return Map.of(
          "command", "choose",
          "replies", prompt.replies().stream().map(WorldJson::reply).toList(),
          "deadline", prompt.deadline());
    } else if (prompt.kind() == Event.Kind.REPLY_WANTED) {
      return Map.of(
          "command",
          "reply",
          "speaker",
          prompt.actor().displayName(),
          "outcomes",
          SocialTable.OUTCOMES);
    }
    return Map.of(
        "command",
        "pick",
        "picks",
        prompt.picks().stream().map(pick -> pick.stream().map(Line::text).toList()).toList());
  }

  private static Map<String, Object> reply(Reply reply) {
    return Map.of(
        "label",
        OutputJson.styled(reply.labelLine()),
        "available",
        reply.isAvailable(),
        "chosen",
        reply.wasChosen());
  }
}
