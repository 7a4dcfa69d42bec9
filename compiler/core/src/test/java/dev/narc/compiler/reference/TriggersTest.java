package dev.narc.compiler.reference;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/**
 * Triggers are checked for many actors at once, and remembered as bits. They must fire just as they
 * would from a plain loop over every cast, while actors come, go and are removed.
 */
class TriggersTest {
  /** What the test knows of an actor. */
  private static final class Person {
    final String name;
    final Set<Person> owes = new HashSet<>();
    boolean there = true;
    boolean red;
    int gold;

    Person(String name) {
      this.name = name;
    }
  }

  /** A trigger and its roles. Without a third role, {@code them} is the same as {@code you}. */
  private record Firing(int trigger, Person me, Person you, Person them) {
    @Override
    public String toString() {
      return trigger + " " + me.name + " " + you.name + " " + them.name;
    }
  }

  private record Term(String source, Predicate<Firing> holds) {}

  private record Action(String source, Consumer<Firing> effect) {}

  private record Trigger(boolean about, List<Term> terms, Action action) {}

  private static final List<Term> TERMS =
      List.of(
          new Term("me.red", each -> each.me.red),
          new Term("not them.red", each -> !each.them.red),
          new Term("me.owes(you)", each -> each.me.owes.contains(each.you)),
          new Term("not me.owes(them)", each -> !each.me.owes.contains(each.them)),
          new Term("not you.owes(them)", each -> !each.you.owes.contains(each.them)),
          new Term("them.owes(me)", each -> each.them.owes.contains(each.me)),
          new Term("you.gold < 2", each -> each.you.gold < 2),
          new Term(
              "me.gold + you.gold > 2 * them.gold",
              each -> each.me.gold + each.you.gold > 2 * each.them.gold),
          new Term(
              "(you.red or them.owes(anyone))", each -> each.you.red || !each.them.owes.isEmpty()));

  private static final List<Action> ACTIONS =
      List.of(
          new Action("", each -> {}),
          new Action("", each -> {}),
          new Action("~ tag me owes them", each -> each.me.owes.add(each.them)),
          new Action("~ untag me owes you", each -> each.me.owes.remove(each.you)),
          new Action("~ tag them red", each -> each.them.red = true),
          new Action("~ untag me red", each -> each.me.red = false),
          new Action(
              "~ set you.gold = (you.gold + 1) % 4",
              each -> each.you.gold = (each.you.gold + 1) % 4));

  @Property(seed = "1", tries = 120, shrinking = ShrinkingMode.OFF)
  void theyFireAsAPlainLoopWouldHaveThem(@ForAll long seed) {
    Game game = new Game(new Random(seed));
    int laterFirings = 0;
    for (int turn = 0; turn < 8; turn++) {
      List<String> expected = game.plainFirings();
      assertThat(game.firingsAfterAnExchange()).isEqualTo(expected);
      laterFirings += turn == 0 ? 0 : expected.size();
      for (int left = 4; left > 0; left--) {
        game.change();
      }
    }
    Statistics.collect(laterFirings > 0);
    Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 80));
  }

  /** A world, and a plain model of it. */
  private static final class Game {
    private final Random random;
    private final List<Trigger> triggers = new ArrayList<>();
    private final List<Person> people = new ArrayList<>();
    private final Set<Firing> held = new HashSet<>();
    private final Tables tables;
    private World world;
    private int made;

    Game(Random random) {
      this.random = random;
      // More than 32 actors take two words. One trigger among so many is within the limit of
      // events.
      boolean large = random.nextInt(10) == 0;
      for (int left = large ? 1 : 1 + random.nextInt(4); left > 0; left--) {
        List<Term> terms =
            Stream.generate(() -> any(TERMS)).limit(1 + random.nextInt(3)).distinct().toList();
        triggers.add(new Trigger(random.nextInt(3) > 0, terms, any(ACTIONS)));
      }
      tables = Tables.load(Snippets.withoutErrors(source()).tables(false).orElseThrow());
      world = World.create(tables, 0);
      add("player");
      while (people.size() < (large ? 38 : 6)) {
        add("a" + made++);
      }
    }

    private String source() {
      StringBuilder out =
          new StringBuilder(
              """
              @tag red
              @relation owes
              @var actor.gold = 0
              @action fired(trigger: number, whom: actor, third: actor)
              @set crowd = 100
              @var world.chats = 0
              @exchange chat
              #
              ~ set world.chats += 1
              """);
      for (int i = 0; i < triggers.size(); i++) {
        Trigger trigger = triggers.get(i);
        String header =
            trigger.terms.stream().map(Term::source).collect(Collectors.joining(" and "));
        String branch =
            "# if %s\n~ fired(%d, you, them)\n%s\n".formatted(header, i, trigger.action.source);
        out.append(
            trigger.about
                ? "@trigger [about them]\n" + branch
                : "@trigger\n" + branch.replace("them", "you"));
      }
      return out.toString();
    }

    private void add(String name) {
      Person person = new Person(name);
      people.add(person);
      actor(person).putIn(world.createPlace("inn"));
      changeFacts(person);
    }

    /** The first two always stay, to have the exchange. */
    void change() {
      Person person = any(people.subList(2, people.size()));
      switch (random.nextInt(6)) {
        case 0 -> {
          person.there = !person.there;
          actor(person).putIn(person.there ? world.createPlace("inn") : null);
        }
        case 1 -> {
          actor(person).remove();
          people.remove(person);
          people.forEach(each -> each.owes.remove(person));
          add("a" + made++);
        }
        case 2 -> {
          byte[] save = world.save();
          world = World.restore(tables, save);
          assertThat(world.save()).isEqualTo(save);
        }
        default -> changeFacts(person);
      }
    }

    private void changeFacts(Person person) {
      person.gold = random.nextInt(4);
      actor(person).set(world.variable("actor.gold"), person.gold);
      person.red = random.nextBoolean();
      if (person.red) {
        actor(person).tag("red");
      } else {
        actor(person).untag("red");
      }
      Person other = any(people);
      if (other != person) {
        person.owes.add(other);
        actor(person).tag(world.relation("owes"), actor(other));
      }
    }

    List<String> firingsAfterAnExchange() {
      assertThat(world.exchange("chat").start(world.player(), actor(people.get(1)))).isTrue();
      List<String> firings = new ArrayList<>();
      for (Event event; (event = world.poll()) != null; ) {
        assertThat(event.kind()).isEqualTo(Event.Kind.ACTION);
        firings.add(
            (int) event.number(0)
                + " "
                + event.actor().name()
                + " "
                + event.actor(1).name()
                + " "
                + event.actor(2).name());
      }
      return firings;
    }

    List<String> plainFirings() {
      List<String> firings = new ArrayList<>();
      Set<Firing> fired = new HashSet<>();
      for (int before = -1; before < firings.size(); ) {
        before = firings.size();
        for (Firing firing : casts().stream().filter(this::hasBecomeTrue).toList()) {
          if (fired.add(firing)) {
            firings.add(firing.toString());
            triggers.get(firing.trigger).action.effect.accept(firing);
          }
        }
      }
      return firings;
    }

    private boolean hasBecomeTrue(Firing firing) {
      if (triggers.get(firing.trigger).terms.stream().allMatch(term -> term.holds.test(firing))) {
        return held.add(firing);
      }
      held.remove(firing);
      return false;
    }

    /** Returns every trigger with every cast of those who are there, in the order of firing. */
    private List<Firing> casts() {
      List<Person> present = people.stream().filter(each -> each.there).toList();
      List<Firing> casts = new ArrayList<>();
      for (Person me : present) {
        for (Person you : present.stream().filter(each -> each != me).toList()) {
          addCasts(false, me, you, you, casts);
          present.stream()
              .filter(them -> them != me && them != you)
              .forEach(them -> addCasts(true, me, you, them, casts));
        }
      }
      return casts;
    }

    private void addCasts(boolean about, Person me, Person you, Person them, List<Firing> casts) {
      for (int i = 0; i < triggers.size(); i++) {
        if (triggers.get(i).about == about) {
          casts.add(new Firing(i, me, you, them));
        }
      }
    }

    private Actor actor(Person person) {
      return world.createActor(person.name);
    }

    private <T> T any(List<T> choices) {
      return choices.get(random.nextInt(choices.size()));
    }
  }
}
