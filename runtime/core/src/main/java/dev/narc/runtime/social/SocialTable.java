package dev.narc.runtime.social;

import static dev.narc.runtime.core.format.BadFile.require;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.AddOnSection;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Exchanges, their weights, goals and triggers. An exchange is an event, whose contest is its
 * opening branches, and the three events after it count its outcomes.
 *
 * @param scales runs of weights, each stored once however many exchanges share it
 * @param triggers the event whose {@code also} branches are the triggers, or -1
 * @param triggersAbout those of them that have a third role
 * @param crowd how many actors besides the player are simulated
 * @param pace the milliseconds before each round
 */
public record SocialTable(
    List<List<Weight>> scales,
    List<Exchange> exchanges,
    List<Goal> goals,
    int triggers,
    List<Integer> triggersAbout,
    int crowd,
    long pace)
    implements AddOnSection {
  public static final int SECTION = 10;

  /** What tables without the section have. */
  public static final SocialTable NONE =
      new SocialTable(List.of(), List.of(), List.of(), -1, List.of(), 32, 20_000);

  /** The signal that follows an exchange. */
  public static final Declarations.Event WITNESSED =
      new Declarations.Event(
          "witnessed",
          false,
          List.of(
              new Declarations.Parameter("exchange", Type.TEXT),
              new Declarations.Parameter("outcome", Type.TEXT),
              new Declarations.Parameter("target", Type.ACTOR),
              new Declarations.Parameter("about", Type.ACTOR)));

  /** The words for the outcomes, in the order of their events. */
  public static final List<String> OUTCOMES = List.of("accepted", "neutral", "rejected");

  /**
   * An amount that counts if all of its tests hold.
   *
   * @param source where and how it was written, or empty in stripped tables
   */
  public record Weight(int amount, List<Integer> tests, String source) {
    void write(Encoder out) {
      out.natural(amount).naturals(tests).string(source);
    }

    static Weight read(Decoder in, Code code) {
      return new Weight(code.read(in, Type.NUMBER), readTests(in, code), in.string());
    }
  }

  /**
   * Something that one actor can try on another.
   *
   * @param about whether it has a third role
   * @param conditions tests that must all hold
   * @param want like {@code accept}, positions among the scales
   * @param leastNeutral with {@code mostNeutral}, the sums that neither accept nor reject
   */
  public record Exchange(
      int event,
      boolean about,
      List<Integer> conditions,
      List<Integer> want,
      List<Integer> accept,
      double leastNeutral,
      double mostNeutral) {
    /** Returns the event that counts an outcome. */
    public int eventOf(int outcome) {
      return event + 1 + outcome;
    }

    void write(Encoder out) {
      out.natural(event).flag(about).naturals(conditions).naturals(want).naturals(accept);
      out.number(leastNeutral).number(mostNeutral);
    }

    static Exchange read(Decoder in, Declarations names, Code code, int scales) {
      return new Exchange(
          names.readScripted(in, OUTCOMES.size()),
          in.flag(),
          readTests(in, code),
          in.indices(scales),
          in.indices(scales),
          in.number(),
          in.number());
    }
  }

  /** The scales that are summed into a network's goal. */
  public record Goal(int network, List<Integer> scales) {}

  /** Returns the exchange that an event is, if it is one. */
  public @Nullable Exchange exchangeOf(int event) {
    for (Exchange exchange : exchanges) {
      if (exchange.event == event) {
        return exchange;
      }
    }
    return null;
  }

  /** Returns how many weights some scales have. */
  int weightsIn(List<Integer> numbers) {
    int weights = 0;
    for (int number : numbers) {
      weights += scales.get(number).size();
    }
    return weights;
  }

  private static List<Integer> readTests(Decoder in, Code code) {
    return in.list(i -> code.read(i, Type.BOOL));
  }

  /** Returns the section of some tables, or {@link #NONE} if they lack it. */
  public static SocialTable in(Layout layout) {
    return layout.addOn(SECTION) instanceof SocialTable section ? section : NONE;
  }

  @Override
  public int number() {
    return SECTION;
  }

  @Override
  public boolean isDefault() {
    return equals(NONE);
  }

  @Override
  public boolean ownsEvent(int event) {
    return exchangeOf(event) != null;
  }

  @Override
  public boolean holdsTriggers(int event) {
    return event >= 0 && event == triggers;
  }

  @Override
  public void write(Encoder out) {
    out.list(scales, (scale, o) -> o.list(scale, Weight::write)).list(exchanges, Exchange::write);
    out.list(goals, (goal, o) -> o.natural(goal.network).naturals(goal.scales));
    out.optional(triggers).naturals(triggersAbout).natural(crowd).natural(pace);
  }

  public static SocialTable read(Decoder in, Declarations names, Code code, int branches) {
    List<List<Weight>> scales = in.list(i -> i.list(each -> Weight.read(each, code)));
    SocialTable table =
        new SocialTable(
            scales,
            in.list(i -> Exchange.read(i, names, code, scales.size())),
            in.list(
                i -> new Goal(i.index(names.ties().networks().size()), i.indices(scales.size()))),
            in.optional(names.events().size()),
            in.indices(branches),
            (int) in.natural(Limits.CROWD),
            in.natural(Limits.DURATION));
    require(table.triggers < 0 || table.triggers >= names.concepts(), "triggers");
    require(table.pace > 0, "pace");
    return table;
  }
}
