package dev.narc.runtime.core.table;

import static dev.narc.runtime.core.format.BadFile.require;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.text.Caseless;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Everything that has a name. Names are case-folded, and a thing's position in its list is its
 * number everywhere else.
 *
 * @param closed whether the project declares its tags, so that any other word is a mistake
 * @param events the concepts, and after them the signals and all else that has scripts
 * @param concepts how many of the events are concepts
 */
public record Declarations(
    boolean closed,
    List<Tag> tags,
    List<Resident> places,
    List<Resident> actors,
    List<Variable> variables,
    List<Query> queries,
    List<Action> actions,
    List<Event> events,
    int concepts,
    SocialTies ties,
    StoryNames story) {

  /**
   * A tag.
   *
   * @param trait the name of the pick-one trait that it belongs to, or empty
   * @param lasts milliseconds until it expires, a {@link StoryDuration}, or -1
   */
  public record Tag(String name, String trait, long lasts) {
    /** Returns a tag that no declaration says anything about. */
    public static Tag undeclared(String name) {
      return new Tag(name, "", -1);
    }

    void write(Encoder out) {
      StoryDuration.write(lasts, 1, out.string(name).string(trait));
    }

    static Tag read(Decoder in) {
      return new Tag(in.string(), in.string(), StoryDuration.read(Limits.DURATION, 1, in));
    }
  }

  /**
   * An actor or place that exists from the start.
   *
   * @param place an earlier place that it lies in, or -1
   */
  public record Resident(String name, String displayName, int place, List<Integer> tags) {
    void write(Encoder out) {
      out.string(name).string(displayName).optional(place).naturals(tags);
    }

    static Resident read(Decoder in, int places, int tags) {
      return new Resident(in.string(), in.string(), in.optional(places), in.indices(tags));
    }
  }

  /** Returns each variable's position among those of its holder, which is an actor or the world. */
  public int[] slotsOfVariables() {
    int[] slots = new int[variables.size()];
    for (int i = 0, personal = 0; i < slots.length; i++) {
      slots[i] = variables.get(i).personal() ? personal++ : i - personal;
    }
    return slots;
  }

  /**
   * A variable, under its full name such as {@code actor.health} or {@code world.weather}.
   *
   * @param number its first value if it is a number, or a bool as 0 or 1
   * @param text its first value if it is text, or the name of an actor
   */
  public record Variable(
      String name, Type type, double number, String text, double min, double max) {
    /** Whether every actor has a value of its own. */
    public boolean personal() {
      return name.startsWith("actor.");
    }

    /** Returns the part of its name after the dot. */
    public String member() {
      return name.substring(name.indexOf('.') + 1);
    }

    void write(Encoder out) {
      out.string(name).choice(type).number(number).string(text).number(min).number(max);
    }

    static Variable read(Decoder in) {
      return new Variable(
          in.string(), Type.readValueType(in), in.number(), in.string(), in.number(), in.number());
    }
  }

  /** A parameter of a query, an action or a signal. */
  public record Parameter(String name, Type type) {
    void write(Encoder out) {
      out.string(name).choice(type);
    }

    static Parameter read(Decoder in) {
      return new Parameter(in.string(), Type.readValueType(in));
    }
  }

  /** A question that the engine answers. */
  public record Query(String name, List<Parameter> parameters, Type result) {
    void write(Encoder out) {
      out.string(name).list(parameters, Parameter::write).choice(result);
    }

    static Query read(Decoder in) {
      return new Query(in.string(), in.list(Parameter::read), Type.readValueType(in));
    }
  }

  /**
   * Something that the engine does.
   *
   * @param waits whether a branch is unfinished until the engine has done it
   */
  public record Action(String name, List<Parameter> parameters, boolean waits) {
    void write(Encoder out) {
      out.string(name).list(parameters, Parameter::write).flag(waits);
    }

    static Action read(Decoder in) {
      return new Action(in.string(), in.list(Parameter::read), in.flag());
    }
  }

  /**
   * A concept, a signal or anything else whose occurrences are counted.
   *
   * @param pairs whether they are also counted for each pair of actors
   */
  public record Event(String name, boolean pairs, List<Parameter> parameters) {
    void write(Encoder out) {
      out.string(name).flag(pairs).list(parameters, Parameter::write);
    }

    static Event read(Decoder in) {
      return new Event(in.string(), in.flag(), List.copyOf(in.list(Parameter::read)));
    }
  }

  void write(Encoder out) {
    out.flag(closed)
        .list(tags, Tag::write)
        .list(places, Resident::write)
        .list(actors, Resident::write)
        .list(variables, Variable::write)
        .list(queries, Query::write)
        .list(actions, Action::write)
        .list(events, Event::write)
        .natural(concepts);
  }

  /** Reads the number of an event that is no concept, and has so many more after it. */
  public int readScripted(Decoder in, int more) {
    int event = in.index(events.size() - more);
    require(event >= concepts, "event");
    return event;
  }

  static Declarations read(Decoder in, SocialTies ties, StoryNames story) {
    boolean closed = in.flag();
    List<Tag> tags = in.list(Tag::read);
    List<Resident> places = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      places.add(Resident.read(in, places.size(), tags.size()));
    }
    // A name that came twice would be one place, which could then lie inside itself.
    Set<String> placeNames = new HashSet<>();
    places.forEach(place -> require(placeNames.add(Caseless.fold(place.name())), "place"));
    List<Resident> actors = in.list(i -> Resident.read(i, places.size(), tags.size()));
    List<Variable> variables = in.list(Variable::read);
    List<Query> queries = in.list(Query::read);
    List<Action> actions = in.list(Action::read);
    List<Event> events = in.list(Event::read);
    int concepts = in.index(events.size() + 1);
    return new Declarations(
        closed, tags, places, actors, variables, queries, actions, events, concepts, ties, story);
  }
}
