package dev.narc.runtime.scenes;

import static dev.narc.runtime.core.format.BadFile.require;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.AddOnSection;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of point, and who is needed for each scene. A kind is also an event, whose contest is
 * its pool of scenes. Distances are in metres.
 *
 * @param reach how far an idle actor goes for a slot
 * @param arrival how near to where it was sent an actor must come
 */
public record PointTable(List<Kind> kinds, List<Scene> scenes, double reach, double arrival)
    implements AddOnSection {
  public static final int SECTION = 8;

  /** What tables without the section have. */
  public static final PointTable NONE = new PointTable(List.of(), List.of(), 20, 0.5);

  /**
   * A kind of point.
   *
   * @param again the milliseconds between one scene of a visit and the next, or -1 for no next
   */
  public record Kind(int event, long again, List<Slot> slots) {
    void write(Encoder out) {
      out.natural(event).natural(again + 1).list(slots, Slot::write);
    }

    static Kind read(Decoder in, Declarations names) {
      Kind kind =
          new Kind(
              names.readScripted(in, 0), in.natural(Limits.DURATION + 1) - 1, in.list(Slot::read));
      int seats = 0;
      for (Slot slot : kind.slots) {
        seats += slot.count;
        require(seats <= Limits.SLOTS, "slot count");
      }

      return kind;
    }
  }

  /** Room for so many actors who have one of the tags. Its animation may be empty. */
  public record Slot(
      String name, List<String> tags, int count, boolean permanent, String animation) {
    void write(Encoder out) {
      out.string(name)
          .list(tags, (tag, o) -> o.string(tag))
          .natural(count)
          .flag(permanent)
          .string(animation);
    }

    static Slot read(Decoder in) {
      return new Slot(
          in.string(),
          in.list(Decoder::string),
          (int) in.natural(Limits.SLOTS),
          in.flag(),
          in.string());
    }
  }

  /**
   * The roles of a scene, which its script reads as parameters.
   *
   * @param required how many of the first must be cast. The others are only in follow-ups.
   */
  public record Scene(int branch, List<Role> roles, int required) {
    void write(Encoder out) {
      out.natural(branch).list(roles, Role::write).natural(required);
    }

    static Scene read(Decoder in, int branches) {
      int branch = in.index(branches);
      List<Role> roles = in.list(Role::read);
      require(roles.size() <= Limits.ROLES, "role count");
      return new Scene(branch, roles, (int) in.natural(roles.size()));
    }
  }

  /** What a role's name says of who can fill it. Its position here is its number in files. */
  public enum Source {
    FREE,
    SLOT,
    TAG,
    ACTOR
  }

  /** A part in a scene, which speaks if it has a line outside the follow-ups. */
  public record Role(String name, Source source, boolean speaks) {
    void write(Encoder out) {
      out.string(name).choice(source).flag(speaks);
    }

    static Role read(Decoder in) {
      return new Role(in.string(), in.choice(Source.values()), in.flag());
    }
  }

  /** Returns the kind that an event is, if it is one. */
  public @Nullable Kind kindOf(int event) {
    for (Kind kind : kinds) {
      if (kind.event == event) {
        return kind;
      }
    }
    return null;
  }

  /** Returns the section of some tables, or {@link #NONE} if they lack it. */
  public static PointTable in(Layout layout) {
    return layout.addOn(SECTION) instanceof PointTable section ? section : NONE;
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
    return kindOf(event) != null;
  }

  @Override
  public void write(Encoder out) {
    out.list(kinds, Kind::write).list(scenes, Scene::write).number(reach).number(arrival);
  }

  public static PointTable read(Decoder in, Declarations names, Branches branches) {
    PointTable points =
        new PointTable(
            in.list(i -> Kind.read(i, names)),
            in.list(i -> Scene.read(i, branches.size())),
            in.number(),
            in.number());
    require(points.reach >= 0 && points.arrival >= 0, "distance");
    return points;
  }
}
