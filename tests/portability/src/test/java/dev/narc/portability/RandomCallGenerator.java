package dev.narc.portability;

import dev.narc.runtime.Event;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.TalkTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes up a game's calls for one project. It plays them on the JVM as it goes, so that it can
 * answer what happens.
 */
final class RandomCallGenerator {
  private static final List<String> TEXTS =
      List.of("rain", "", "İSMAİL ß", "Ærø 😀", "{you}", "ogre");
  private static final List<Double> NUMBERS =
      List.of(0.0, -0.0, 1.0, 2.0, 3.0, 21.0, 0.1, 1.0005, -7.25, 99.9995, 1e15, 1e300);

  private final CallLog log;
  private final Random dice;
  private final Layout layout;
  private final Declarations names;
  private final List<Path> packs;
  private final List<String> actors;
  private final List<String> places;

  /** The events, without those that only count a branch with an id. */
  private final List<Integer> events;

  /** The last menu that was offered, which may since have closed. */
  private Event menu;

  /** Whether the game has heights, and answers about hearing and reach. */
  private final boolean hasFloors;

  RandomCallGenerator(CallLog log, Layout layout, List<Path> packs, long seed) {
    this.log = log;
    this.dice = new Random(seed);
    this.hasFloors = dice.nextBoolean();
    this.layout = layout;
    this.names = layout.names();
    this.packs = packs;
    this.actors =
        Stream.concat(
                names.actors().stream().map(Declarations.Resident::name),
                Stream.of("Zoë", "İlker", "finn"))
            .toList();
    this.places =
        Stream.concat(names.places().stream().map(Declarations.Resident::name), Stream.of("inn"))
            .toList();
    this.events =
        IntStream.range(0, names.events().size())
            .filter(event -> !names.events().get(event).name().startsWith(StoryNames.ID_EVENT))
            .boxed()
            .toList();
  }

  void play(int turns) {
    log.call("create", dice.nextLong());
    names
        .actions()
        .forEach(action -> log.call("action", action.name(), types(action.parameters())));
    connect();
    int firstRecorded = dice.nextBoolean() ? -1 : dice.nextInt(turns / 4);
    if (firstRecorded < 0) {
      log.record();
    }
    layOut();
    for (int turn = 0; turn < turns; turn++) {
      if (turn == firstRecorded) {
        log.endRecording();
        log.record();
      }
      if (dice.nextInt(10) == 0) {
        debug();
      }
      switch (dice.nextInt(17)) {
        case 0, 1, 2 -> tag();
        case 3, 4 -> write();
        case 5, 6, 7, 8, 9 -> event();
        case 10 -> relate();
        case 11 -> changeCastOrPlaces();
        case 12 -> rareCall(dice.nextInt(12));
        case 13 -> changeSpace();
        default ->
            log.call(
                dice.nextInt(12) == 0 ? "skip" : "advance",
                dice.nextInt(dice.nextBoolean() ? 2_000 : 60_000));
      }
      if (dice.nextInt(4) > 0) {
        react(log.poll());
      }
      if (menu != null && dice.nextBoolean()) {
        answerMenu();
      }
    }
    log.endRecording();
    log.call("save");
  }

  /** Does one of the things that a playtest's build does. */
  private void debug() {
    switch (dice.nextInt(5)) {
      case 0 -> log.take();
      case 1 -> log.call("explain", dice.nextInt(4) > 0);
      case 2 -> log.call("source", anyLineId());
      default -> log.call("last-choice");
    }
  }

  private String anyLineId() {
    int branch = layout.branches().size() == 0 ? -1 : dice.nextInt(layout.branches().size());
    return branch < 0 || layout.branches().lineCount(branch) == 0
        ? "missing"
        : layout.lineId(branch, layout.branches().firstLine(branch));
  }

  /** Gives the world what a save does not hold: language packs, and answers. */
  private void connect() {
    packs.forEach(pack -> log.call("pack", pack));
    if (hasFloors) {
      log.call("refusals", 3 + dice.nextInt(4));
      log.call("can-hear", true);
      log.call("can-reach", true);
    }
    for (Declarations.Query query : names.queries()) {
      log.call(
          "answer",
          query.name(),
          types(query.parameters()),
          letter(query.result()),
          value(query.result(), StoryNames.answer(query.name())));
    }
  }

  private void layOut() {
    String place = any(places);
    actors.forEach(actor -> log.call("actor", actor, "put", place));
    log.call("actor", "player", "move", 1, 1);
    for (PointTable.Kind kind : PointTable.in(layout).kinds()) {
      String name = names.events().get(kind.event()).name();
      log.call(point(name), "put", place);
      for (PointTable.Slot slot : kind.slots()) {
        for (int seat = 0; seat < slot.count(); seat++) {
          String actor = name + "-" + slot.name() + seat;
          slot.tags().forEach(tag -> log.call("actor", actor, "tag", tag));
          log.call("actor", actor, positioned("move", List.of()));
          log.call(point(name), "assign", actor, slot.name());
        }
      }
    }
  }

  /** Returns the fields that place the point of a kind, which is always at the same position. */
  private List<Object> point(String kind) {
    double x = 2.3 * (kind.length() % 4);
    return hasFloors
        ? List.of("high-point", "at-" + kind, kind, x, 0.1, 1.5)
        : List.of("point", "at-" + kind, kind, x, 0.1);
  }

  /** Returns a call, its first fields and a position, which may have a height. */
  private List<Object> positioned(String call, List<Object> first) {
    boolean hasHeight = hasFloors && dice.nextInt(4) > 0;
    List<Object> fields = new ArrayList<>(List.of(hasHeight ? "high-" + call : call));
    fields.addAll(first);
    fields.addAll(hasHeight ? List.of(metres(), metres(), metres()) : List.of(metres(), metres()));
    return fields;
  }

  private void changeSpace() {
    List<PointTable.Kind> kinds = PointTable.in(layout).kinds();
    switch (dice.nextInt(kinds.isEmpty() ? 4 : 7)) {
      case 0 ->
          log.call(
              "actor", dice.nextInt(4) == 0 ? "player" : actor(), "listen", dice.nextInt(3) > 0);
      case 1 ->
          log.call(
              "high-route", "stairs", dice.doubles(any(List.of(6, 9, 4)), -8, 8).boxed().toList());
      case 2 -> log.call("refusals", 1 + dice.nextInt(6));
      case 3 -> log.call(any(List.of("can-hear", "can-reach")), hasFloors && dice.nextBoolean());
      default -> {
        PointTable.Kind kind = any(kinds);
        String slot = kind.slots().isEmpty() ? "missing" : any(kind.slots()).name();
        log.call(
            point(names.events().get(kind.event()).name()),
            positioned("slot", List.of(slot, any(List.of(0, 0, 0, 1, 1, 2, -1)))));
      }
    }
  }

  private void tag() {
    String tag = names.tags().isEmpty() ? "stray" : any(names.tags()).name();
    List<Object> holder =
        dice.nextInt(3) > 0
            ? List.of("actor", actor())
            : dice.nextBoolean() ? List.of("world") : List.of("place", any(places));
    switch (dice.nextInt(5)) {
      case 0 -> log.call(holder, "untag", tag);
      case 1 -> log.call(holder, "tagged", tag);
      case 2 -> log.call(holder, "tag-for", tag, dice.nextInt(90_000));
      default -> log.call(holder, "tag", tag);
    }
  }

  private void write() {
    if (names.variables().isEmpty()) {
      return;
    }
    Declarations.Variable variable = any(names.variables());
    List<Object> holder = variable.personal() ? List.of("actor", actor()) : List.of("world");
    switch (dice.nextInt(6)) {
      case 0 -> log.call(holder, "unset", variable.name());
      case 1 -> log.call(holder, "written", variable.name());
      case 2 -> log.call(holder, "get", variable.name(), letter(variable.type()));
      default ->
          log.call(
              holder,
              "set",
              variable.name(),
              letter(variable.type()),
              value(variable.type(), variable.name()));
    }
  }

  private void event() {
    if (dice.nextInt(events.size() + 1) == 0) {
      peekAndCall("peek", "say", List.of(actor(), "missing", "-"));
      return;
    }
    int number = any(events);
    Declarations.Event event = names.events().get(number);
    if (number < names.concepts()) {
      peekAndCall("peek", "say", List.of(actor(), event.name(), actorOrNobody()));
    } else if (layout.isSignal(number)) {
      String target = dice.nextBoolean() ? "player" : actorOrNobody();
      List<Object> fields = new ArrayList<>(List.of(actor(), target, event.name()));
      for (Parameter each : event.parameters()) {
        Object value = value(each.type(), StoryNames.signalParameter(event.name(), each.name()));
        fields.addAll(List.of(each.name(), letter(each.type()), value));
      }
      peekAndCall("peek-signal", "signal", fields);
    } else if (SocialTable.in(layout).exchangeOf(number) != null) {
      log.call("start", actor(), actor(), actorOrNobody(), event.name());
    } else if (TalkTable.in(layout).talkOf(number) != null) {
      log.call("talk", actor(), event.name());
    }
  }

  /** Makes a call, or peeks at what it would give, or does both. */
  private void peekAndCall(String peek, String call, List<?> fields) {
    int choice = dice.nextInt(8);
    if (choice < 3) {
      log.call(peek, fields);
    }
    if (choice > 0) {
      log.call(call, fields);
    }
  }

  /** Answers the last menu, which may be too late, or with a position that cannot be chosen. */
  private void answerMenu() {
    switch (dice.nextInt(8)) {
      case 0 -> log.call("dismiss", menu.ticket());
      case 1 -> log.call("choose", menu.ticket(), any(List.of(-1, menu.replies().size())));
      default -> log.call("choose", menu.ticket(), dice.nextInt(menu.replies().size()));
    }
    if (dice.nextInt(4) == 0) {
      menu = null;
    }
  }

  private void relate() {
    SocialTies ties = names.ties();
    if (!ties.networks().isEmpty()) {
      String network = any(ties.networks()).name() + any(List.of("", "", ".belief", ".goal"));
      log.call("actor", actor(), "feel", network, actor(), metres());
      log.call("actor", actor(), "feeling", network, actor());
      log.call("actor", actor(), "opinion", actor(), dice.nextInt(3) - 1);
      log.call("offers", actor());
    }
    if (!ties.relations().isEmpty()) {
      log.call(
          "actor",
          actor(),
          any(List.of("relate", "unrelate", "related")),
          any(ties.relations()).name(),
          actor());
    }
  }

  private void changeCastOrPlaces() {
    switch (dice.nextInt(9)) {
      case 0 -> log.call("actor", actor(), any(List.of("busy", "mute")), dice.nextInt(4) == 0);
      case 1 -> log.call("actor", actor(), "put", dice.nextInt(4) == 0 ? "-" : any(places));
      case 2 -> log.call("actor", actor(), "rename", any(TEXTS));
      case 3 -> log.call("actor", actor(), any(List.of("name", "remove")));
      case 4 -> log.call("place", any(places), "put", any(places));
      case 5 ->
          log.call(
              "route",
              "road",
              any(List.of("keep", "keep", "remove")),
              metres(),
              metres(),
              metres(),
              metres());
      case 6 -> log.call("place", "cellar", "remove");
      case 7 -> log.call("point", "stray", "missing", metres(), metres(), "remove");
      default -> log.call("actor", actor(), positioned("move", List.of()));
    }
  }

  /** Does one of the things that a game does only now and then, or never should. */
  private void rareCall(int choice) {
    switch (choice) {
      case 0, 1 -> {
        String save = log.save();
        log.endRecording();
        log.call("restore", save);
        log.record();
        connect();
      }
      case 2 -> log.call("reload");
      case 3, 4 -> log.call("language", any(List.of("pseudo", "fr-CA", "pl", "")));
      case 5 -> log.call("timing", dice.nextInt(4) == 0);
      case 6 -> log.call("look", dice.nextBoolean());
      case 7 -> log.call(any(List.of("now", "now", "end-talk")));
      case 8 -> log.call("advance", -1);
      case 9 -> log.call("pick", 99);
      case 10 -> log.call("actor", "", "name");
      default -> log.call("restore", any(List.of("00", "894e41524353", log.save() + "00")));
    }
  }

  private void react(List<Event> events) {
    for (Event event : events) {
      switch (event.kind()) {
        case ACTION -> log.call("finish", event.ticket());
        case LINE_STARTED -> {
          log.call("upcoming", event.ticket() % 4 == 0 ? 0 : event.ticket());
          log.call("finish", dice.nextInt(3) == 0 ? event.ticket() : 0);
        }
        case GO_TO ->
            log.call(
                "actor",
                event.actor().name(),
                event.hasHeight()
                    ? List.of("high-move", event.x(), event.y(), event.height())
                    : List.of("move", event.x(), event.y()));
        case REPLY_WANTED -> log.call("reply", any(List.of("ACCEPTED", "NEUTRAL", "REJECTED")));
        case PICKS_OFFERED ->
            log.call(
                "pick", event.picks().stream().map(pick -> dice.nextInt(pick.size())).toList());
        case MENU_OFFERED -> menu = event;
        default -> {}
      }
    }
  }

  /**
   * Makes up a value. Text is mostly of the kind that {@link StoryNames} has for the key, if any.
   */
  private Object value(Type type, String key) {
    TextKind kind = names.story().kindOf(key);
    if (kind != null && dice.nextInt(4) > 0) {
      return any(kind.values()).name();
    }
    return switch (type) {
      case NUMBER -> dice.nextBoolean() ? any(NUMBERS) : dice.nextDouble() * 100;
      case BOOL -> dice.nextBoolean();
      case TEXT -> any(TEXTS);
      default -> actorOrNobody();
    };
  }

  private static String types(List<Parameter> parameters) {
    return parameters.stream().map(each -> letter(each.type())).collect(Collectors.joining());
  }

  private static String letter(Type type) {
    return type.name().substring(0, 1).toLowerCase(Locale.ROOT);
  }

  private double metres() {
    return dice.nextDouble() * 16 - 8;
  }

  private String actor() {
    return any(actors);
  }

  private String actorOrNobody() {
    return dice.nextInt(3) == 0 ? "-" : actor();
  }

  private <T> T any(List<T> choices) {
    return choices.get(dice.nextInt(choices.size()));
  }
}
