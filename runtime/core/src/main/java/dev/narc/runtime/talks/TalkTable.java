package dev.narc.runtime.talks;

import static dev.narc.runtime.core.format.BadFile.require;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.AddOnSection;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Scripts;
import dev.narc.runtime.core.table.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The talks, and what eye contact does in them. A talk is an event, and so is each of its nodes,
 * whose contest is its script. An emotion is the number of a variable that every actor has.
 *
 * @param negative the emotions that staring raises
 * @param stare the milliseconds of looking after which that starts
 * @param stareRate by how much it does, each second
 */
public record TalkTable(
    List<Talk> talks, List<Integer> negative, double emphasis, long stare, double stareRate)
    implements AddOnSection {
  public static final int SECTION = 11;

  /** What tables without the section have. */
  public static final TalkTable NONE = new TalkTable(List.of(), List.of(), 1.5, 7_000, 0.5);

  /** Squared distances that differ by less are a tie, so that rounding never picks a node. */
  public static final double TIE = 1e-9;

  /** An amount of an emotion. */
  public record Feeling(int emotion, double amount) {
    void write(Encoder out) {
      out.natural(emotion).number(amount);
    }

    static Feeling read(Decoder in, Declarations names) {
      return new Feeling(readEmotion(in, names), in.finite());
    }
  }

  /**
   * One talk, which starts at its first node.
   *
   * @param sentence a script of one line, whose words are the player's picks
   */
  public record Talk(int event, List<Feeling> opening, int sentence, List<Node> nodes) {
    void write(Encoder out) {
      out.natural(event).list(opening, Feeling::write).natural(sentence).list(nodes, Node::write);
    }

    static Talk read(Decoder in, Declarations names, Branches branches, Scripts scripts) {
      Talk talk =
          new Talk(
              names.readScripted(in, 0),
              in.list(i -> Feeling.read(i, names)),
              in.index(branches.size()),
              in.list(i -> Node.read(i, names, branches, scripts)));
      require(scripts.isRecital(talk.sentence) && !talk.nodes.isEmpty(), "talk");
      for (Node node : talk.nodes) {
        require(node.targets.size() == talk.opening.size(), "targets");
        node.next.forEach(next -> require(next < talk.nodes.size(), "node"));
      }
      return talk;
    }
  }

  /**
   * A reply, and what the player can say to it.
   *
   * @param targets a value for each of the talk's emotions
   * @param next positions among the talk's nodes
   */
  public record Node(int event, List<Double> targets, List<Integer> next, List<List<Pool>> picks) {
    void write(Encoder out) {
      out.natural(event).list(targets, (target, o) -> o.number(target)).naturals(next);
      out.list(picks, (pick, o) -> o.list(pick, Pool::write));
    }

    static Node read(Decoder in, Declarations names, Branches branches, Scripts scripts) {
      return new Node(
          names.readScripted(in, 0),
          in.list(Decoder::finite),
          in.indices(Integer.MAX_VALUE),
          in.list(pick -> pick.list(i -> Pool.read(i, names, branches, scripts))));
    }
  }

  /** A branch of a pick, with a fragment for each of its lines. */
  public record Pool(int branch, List<Fragment> fragments) {
    void write(Encoder out) {
      out.natural(branch).list(fragments, Fragment::write);
    }

    static Pool read(Decoder in, Declarations names, Branches branches, Scripts scripts) {
      Pool pool = new Pool(in.index(branches.size()), in.list(i -> Fragment.read(i, names)));
      require(!scripts.isScript(pool.branch) && !scripts.isPool(pool.branch), "pick");
      require(pool.fragments.size() == branches.lineCount(pool.branch), "fragments");
      return pool;
    }
  }

  /** What some words make the character feel, and by what they multiply the next pick's. */
  public record Fragment(List<Feeling> feelings, double times) {
    void write(Encoder out) {
      out.list(feelings, Feeling::write).number(times);
    }

    static Fragment read(Decoder in, Declarations names) {
      return new Fragment(in.list(i -> Feeling.read(i, names)), in.finite());
    }
  }

  /** Returns the talk that an event is, if it is one. */
  public @Nullable Talk talkOf(int event) {
    for (Talk talk : talks) {
      if (talk.event == event) {
        return talk;
      }
    }
    return null;
  }

  /** A talk never comes back to a node's script. */
  @Override
  public boolean isFleeting(int event) {
    return includes(event);
  }

  /** Whether an event is a talk, or a node of one. */
  public boolean includes(int event) {
    boolean found = false;
    for (Talk talk : talks) {
      found |= talk.event == event;
      for (Node node : talk.nodes) {
        found |= node.event == event;
      }
    }
    return found;
  }

  private static int readEmotion(Decoder in, Declarations names) {
    int number = in.index(names.variables().size());
    Declarations.Variable variable = names.variables().get(number);
    require(variable.personal() && variable.type() == Type.NUMBER, "emotion");
    return number;
  }

  /** Returns the section of some tables, or {@link #NONE} if they lack it. */
  public static TalkTable in(Layout layout) {
    return layout.addOn(SECTION) instanceof TalkTable section ? section : NONE;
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
    return talkOf(event) != null;
  }

  @Override
  public void write(Encoder out) {
    out.list(talks, Talk::write).naturals(negative);
    out.number(emphasis).natural(stare).number(stareRate);
  }

  public static TalkTable read(Decoder in, Declarations names, Branches branches, Scripts scripts) {
    return new TalkTable(
        in.list(i -> Talk.read(i, names, branches, scripts)),
        in.list(i -> readEmotion(i, names)),
        in.finite(),
        in.natural(Limits.DURATION),
        in.finite());
  }
}
