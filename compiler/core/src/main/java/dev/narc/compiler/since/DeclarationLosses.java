package dev.narc.compiler.since;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Declarations.Resident;
import dev.narc.runtime.core.table.Declarations.Variable;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Renames.Kind;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.TalkTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Warns of declarations that have changed so that what a save holds no longer fits them. */
final class DeclarationLosses {
  private final ReleasePair releases;
  private final Layout shipped;
  private final Layout now;
  private final Project.Origins origins;
  private final Map<String, Integer> eventsNow;

  DeclarationLosses(ReleasePair releases, Project.Origins origins) {
    this.releases = releases;
    this.shipped = releases.shipped();
    this.now = releases.now();
    this.origins = origins;
    this.eventsNow = ReleasePair.eventNumbers(now);
  }

  void report() {
    reportVariables();
    reportClocks();
    reportTraits();
    reportPlaces();
    reportTies();
    reportSlots();
    reportEvents();
  }

  private void report(@Nullable Span span, String name, String loss, String cause, String remedy) {
    Span shown = releases.locations().orShipped(SpanFinder.own(span), name);
    releases
        .diagnostics()
        .report(shown, Fault.STATE_CHANGED, Hint.UNDO_OR_ALLOW.with(remedy), loss, cause);
  }

  private void reportVariables() {
    Map<String, Variable> variables = new HashMap<>();
    now.names().variables().forEach(variable -> variables.put(variable.name(), variable));
    for (Variable was : shipped.names().variables()) {
      String name = releases.renamed(Kind.VARIABLE, was.name());
      Variable is = variables.get(name);
      Span span = origins.variables().get(name);
      if (is != null && is.type() != was.type()) {
        report(
            span,
            name,
            "the value of `" + name + "`",
            "it has another type now",
            "keep its type, and give the new value a variable of its own");
      } else if (is != null && (is.min() > was.min() || is.max() < was.max())) {
        report(
            span,
            name,
            "part of the value of `" + name + "`",
            "its range is narrower now",
            "keep its old range");
      } else if (is != null) {
        reportValues(shipped.names().story().kindOf(was.name()), name, span);
      }
    }
  }

  /** Reports the values that a saved variable may have, and that its kind no longer lists. */
  private void reportValues(@Nullable TextKind was, String variable, @Nullable Span span) {
    TextKind is = now.names().story().kindOf(variable);
    if (was == null || is == null) {
      return;
    }
    List<String> gone =
        was.values().stream().map(TextKind.Value::name).filter(each -> !is.admits(each)).toList();
    if (!gone.isEmpty()) {
      report(
          span,
          variable,
          "what `" + variable + "` means where it is " + Spelling.list(gone),
          "the kind `" + is.name() + "` does not list that now",
          "keep the value in the kind, and change only its display name");
    }
  }

  private void reportClocks() {
    List<StoryNames.Clock> clocks = now.names().story().clocks();
    for (StoryNames.Clock was : shipped.names().story().clocks()) {
      String signal = releases.renamed(Kind.EVENT, was.signal());
      if (clocks.stream()
          .noneMatch(each -> each.name().equals(was.name()) || each.signal().equals(signal))) {
        report(
            origins.signals().get(signal),
            was.name(),
            "the count of the clock `" + was.name() + "`, and what lasts on it would never end",
            "that clock is gone",
            "keep its name or its signal");
      }
    }
  }

  private void reportTraits() {
    Map<String, String> oldTraits = new HashMap<>();
    shipped
        .names()
        .tags()
        .forEach(tag -> oldTraits.put(releases.renamed(Kind.TAG, tag.name()), tag.trait()));
    Map<String, String> firstOfTrait = new HashMap<>();
    for (Declarations.Tag tag : now.names().tags()) {
      String old = oldTraits.get(tag.name());
      String rival =
          old == null || tag.trait().isEmpty()
              ? null
              : firstOfTrait.putIfAbsent(tag.trait(), tag.name());
      if (old != null && rival != null && (old.isEmpty() || !old.equals(oldTraits.get(rival)))) {
        report(
            origins.tags().get(tag.name()),
            tag.name(),
            "the tag `" + rival + "` or `" + tag.name() + "` of whoever has both",
            "the trait `" + tag.trait() + "` holds one at a time",
            "declare the trait with `[many]`");
      }
    }
  }

  /**
   * The game may have put the outer place into the inner, which the new declaration makes a circle.
   */
  private void reportPlaces() {
    Map<String, String> oldOuter = new HashMap<>();
    for (Resident place : shipped.names().places()) {
      String outer = place.place() < 0 ? "" : shipped.names().places().get(place.place()).name();
      oldOuter.put(releases.renamed(Kind.PLACE, place.name()), releases.renamed(Kind.PLACE, outer));
    }
    for (Resident place : now.names().places()) {
      String outer = place.place() < 0 ? "" : now.names().places().get(place.place()).name();
      if (oldOuter.containsKey(place.name())
          && oldOuter.containsKey(outer)
          && !outer.equals(oldOuter.get(place.name()))) {
        report(
            origins.places().get(place.name()),
            place.name(),
            "where `" + outer + "` is, if the game has put it in `" + place.name() + "`",
            "it would be inside itself",
            "have the game move it");
      }
    }
  }

  private void reportTies() {
    SocialTies ties = now.names().ties();
    for (SocialTies.Network network : shipped.names().ties().networks()) {
      if (ties.networks().stream().noneMatch(each -> each.name().equals(network.name()))) {
        report(
            null,
            network.name(),
            "the network `" + network.name() + "` until it is back",
            "it is gone",
            "keep its name");
      }
    }
    for (SocialTies.Relation relation : shipped.names().ties().relations()) {
      if (ties.relations().stream().noneMatch(each -> each.name().equals(relation.name()))) {
        report(
            null,
            relation.name(),
            "the relation `" + relation.name() + "` until it is back",
            "it is gone",
            "keep its name");
      }
    }
  }

  private void reportSlots() {
    for (PointTable.Kind kind : PointTable.in(shipped).kinds()) {
      PointTable.Kind kindNow =
          PointTable.in(now).kindOf(releases.eventNow(kind.event(), eventsNow));
      for (PointTable.Slot slot : kind.slots()) {
        boolean kept =
            kindNow != null
                && kindNow.slots().stream()
                    .anyMatch(
                        each ->
                            each.name().equals(slot.name())
                                && each.permanent()
                                && each.count() >= slot.count());
        String name = shipped.names().events().get(kind.event()).name() + "." + slot.name();
        if (slot.permanent() && !kept) {
          report(
              null,
              name,
              "who is assigned to `" + name + "`",
              "that permanent slot is gone or smaller",
              "keep the slot, or have the game assign them again");
        }
      }
    }
  }

  private void reportEvents() {
    for (int event = 0; event < shipped.names().events().size(); event++) {
      int eventNow = releases.eventNow(event, eventsNow);
      String name = shipped.names().events().get(event).name();
      Span span = releases.locations().event(name);
      SocialTable.Exchange exchange = SocialTable.in(shipped).exchangeOf(event);
      SocialTable.Exchange exchangeNow = SocialTable.in(now).exchangeOf(eventNow);
      if (exchange != null && (exchangeNow == null || exchangeNow.about() != exchange.about())) {
        report(
            span,
            name,
            "a turn at the exchange `" + name + "` that is queued or running",
            "it is gone, or has gained or lost `about them`",
            "keep it as it was");
      } else if (name.contains(".")
          && TalkTable.in(shipped).includes(event)
          && !TalkTable.in(now).includes(eventNow)) {
        report(
            span,
            name,
            "a talk that has reached `" + name + "`",
            "that node is gone",
            "keep the node's name");
      } else if (shipped.isSignal(event) && eventNow >= 0 && !now.isSignal(eventNow)) {
        report(
            span,
            name,
            "a `{@then}` that is about to raise `" + name + "`",
            "it is no longer a signal",
            "give the new thing another name");
      }
    }
  }
}
