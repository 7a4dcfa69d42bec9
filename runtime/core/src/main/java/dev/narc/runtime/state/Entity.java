package dev.narc.runtime.state;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An actor, a place or the world. {@link Cast}, {@link Tags} and {@link Values} change it. */
public final class Entity {
  private final String name;
  private String displayName;
  private @Nullable Entity place;
  private boolean removed;
  private double x = Double.NaN;
  private double y = Double.NaN;

  /** A bit for each tag, as far as the highest that it has carried. */
  private int[] tags = new int[1];

  /** The tag that is its own name, once that has a number. As a bit it could need a long array. */
  private int ownTag = -1;

  final double[] numbers;
  final @Nullable Object[] references;
  final Expiries tagExpiries = new Expiries();
  final Expiries valueExpiries = new Expiries();
  final Deeds deeds = new Deeds();

  Entity(String name, String displayName, int variables) {
    this.name = name;
    this.displayName = displayName;
    this.numbers = new double[variables];
    this.references = new Object[variables];
  }

  /** Returns the case-folded name. */
  public String name() {
    return name;
  }

  public String displayName() {
    return displayName;
  }

  public void setDisplayName(String displayName) {
    this.displayName = displayName;
  }

  public boolean isRemoved() {
    return removed;
  }

  void markRemoved() {
    removed = true;
  }

  /** Returns the place directly around it. What was in a removed place is in the next one out. */
  public @Nullable Entity place() {
    while (place != null && place.removed) {
      place = place.place;
    }
    return place;
  }

  /** Moves it, and returns false if that would put a place inside itself. */
  public boolean putIn(@Nullable Entity target) {
    for (Entity around = target; around != null; around = around.place()) {
      if (around == this) {
        return false;
      }
    }
    place = target;
    return true;
  }

  /** Places something that holds nothing yet, and so cannot end up inside itself. */
  void startIn(Entity target) {
    place = target;
  }

  public void moveTo(double x, double y) {
    this.x = x;
    this.y = y;
  }

  public boolean hasPosition() {
    return !Double.isNaN(x);
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  /** Returns the distance in metres, which is infinite unless both have positions. */
  public double distanceTo(Entity other) {
    double across = x - other.x;
    double along = y - other.y;
    return hasPosition() && other.hasPosition()
        ? Math.sqrt(across * across + along * along)
        : Double.POSITIVE_INFINITY;
  }

  public boolean carries(int tag) {
    return tag == ownTag || (tag >> 5 < tags.length && (tags[tag >> 5] & (1 << tag)) != 0);
  }

  public boolean isNamed(int tag) {
    return tag == ownTag;
  }

  void setOwnTag(int tag) {
    ownTag = tag;
  }

  /** Adds its tags to a set of bits, as far as the set goes. */
  public void addTagsTo(int[] set) {
    for (int word = Math.min(set.length, tags.length) - 1; word >= 0; word--) {
      set[word] |= tags[word];
    }
    if (ownTag >= 0 && ownTag >> 5 < set.length) {
      set[ownTag >> 5] |= 1 << ownTag;
    }
  }

  void setBit(int tag) {
    if (tag >> 5 >= tags.length) {
      tags = Arrays.copyOf(tags, (tag >> 5) + 1);
    }
    tags[tag >> 5] |= 1 << tag;
  }

  void clearBit(int tag) {
    if (tag >> 5 < tags.length) {
      tags[tag >> 5] &= ~(1 << tag);
    }
  }
}
