package dev.narc.runtime.core.state;

import dev.narc.runtime.core.table.Declarations.Resident;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An actor, a place or the world. {@link Cast}, {@link Tags}, {@link VariableValues} and {@link
 * SocialTieValues} change it.
 */
public final class Entity {

  /** Earliest created first. */
  public static final Comparator<Entity> BY_AGE =
      (one, other) -> Long.compare(one.serial, other.serial);

  /**
   * The metres of height that do not count in arriving, since a game may report an actor's waist
   * and put its points on the floor.
   */
  private static final double STANDING_HEIGHT = 1;

  private final String name;
  private String displayName;
  private @Nullable Entity place;
  private boolean removed;
  private boolean muted;
  private @Nullable Object wrapper;

  /** What is kept outside the core of an actor's orders. */
  private @Nullable Object orders;

  /**
   * What is kept outside the core of an actor's moves. It is a field, since a game moves many
   * actors on every frame.
   */
  private @Nullable Object moves;

  private double x = Double.NaN;
  private double y = Double.NaN;
  private double height = Position.NO_HEIGHT;

  private final TagSet tags = new TagSet();

  /** The tag that is its own name, once that has a number. As a bit it could need a long array. */
  private int ownTag = -1;

  long serial;

  /** What the tables say of it, if it is one that they made. */
  @Nullable Resident declaration;

  /** The tags of its declaration. Without one, those that it had when tables last declared it. */
  List<Integer> declaredTags = List.of();

  /** Its values that the tables have no place for, which a save carries along. */
  List<AbsentValue> absentValues = List.of();

  @Nullable Entity firstPlace;

  /** Where it is filed, if it is an actor. */
  ActorIndex.@Nullable Entry indexEntry;

  /** Whether the game has given it a display name. */
  boolean renamed;

  final boolean[] written;
  final double[] numbers;
  final @Nullable Object[] references;
  final ExpiryTimers tagExpiries = new ExpiryTimers();
  final ExpiryTimers valueExpiries = new ExpiryTimers();
  final ActorHistory ownHistory = new ActorHistory(this);
  @Nullable ActorTies ownTies;

  /** What its facts were before scripts that have not finished wrote them. */
  @Nullable List<EarlierFact> earlierFacts;

  Entity(String name, String displayName, int variables) {
    this.name = name;
    this.displayName = displayName;
    this.numbers = new double[variables];
    this.references = new Object[variables];
    this.written = new boolean[variables];
  }

  void carryAlong(AbsentValue value) {
    if (absentValues.isEmpty()) {
      absentValues = new ArrayList<>();
    }
    absentValues.add(value);
  }

  /** Returns an actor that has been removed, of which only the names are known. */
  public static Entity departed(String name, String displayName) {
    Entity entity = new Entity(name, displayName, 0);
    entity.markRemoved();
    return entity;
  }

  /** Returns the entity, or null if it has been removed. */
  public static @Nullable Entity present(@Nullable Entity entity) {
    return entity == null || entity.removed ? null : entity;
  }

  /** Returns the object that the API has given the game for it, if any. */
  public @Nullable Object wrapper() {
    return wrapper;
  }

  public void setWrapper(Object wrapper) {
    this.wrapper = wrapper;
  }

  public @Nullable Object orders() {
    return orders;
  }

  public void setOrders(Object orders) {
    this.orders = orders;
  }

  public @Nullable Object moves() {
    return moves;
  }

  public void setMoves(Object moves) {
    this.moves = moves;
  }

  /** Returns a number that is lower for those created earlier. */
  public long serial() {
    return serial;
  }

  /** Returns the case-folded name. */
  public String name() {
    return name;
  }

  public String displayName() {
    return displayName;
  }

  public boolean isRenamed() {
    return renamed;
  }

  void setDisplayName(String displayName) {
    this.displayName = displayName;
    this.renamed = true;
  }

  void startAs(String firstDisplayName) {
    displayName = firstDisplayName;
  }

  public boolean isMuted() {
    return muted;
  }

  void setMuted(boolean muted) {
    this.muted = muted;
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

  /** Whether it is a place, or lies somewhere inside it. */
  public boolean isWithin(Entity outer) {
    Entity around = this;
    while (around != null && around != outer) {
      around = around.place();
    }
    return around != null;
  }

  /** Moves it, and returns false if that would put a place inside itself. */
  boolean putIn(@Nullable Entity target) {
    if (target != null && target.isWithin(this)) {
      return false;
    }
    place = target;
    return true;
  }

  /** Places something that holds nothing yet, and so cannot end up inside itself. */
  void startIn(Entity target) {
    place = target;
    firstPlace = target;
  }

  void moveTo(double x, double y, double height) {
    this.x = x;
    this.y = y;
    this.height = height;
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

  public double height() {
    return height;
  }

  /** Returns where it is, if it has a position. */
  public Position position() {
    return new Position(x, y, height);
  }

  public boolean isAt(double otherX, double otherY, double otherHeight) {
    return x == otherX && y == otherY && Position.isSameHeight(height, otherHeight);
  }

  /** Returns the distance in metres, which is infinite unless both have positions. */
  public double distanceTo(Entity other) {
    return other.hasPosition()
        ? distanceTo(other.x, other.y, other.height)
        : Double.POSITIVE_INFINITY;
  }

  public double distanceTo(Position other) {
    return distanceTo(other.x(), other.y(), other.height());
  }

  public double distanceTo(double otherX, double otherY, double otherHeight) {
    double across = x - otherX;
    double along = y - otherY;
    double up = Position.rise(otherHeight, height);
    return hasPosition()
        ? Math.sqrt(across * across + along * along + up * up)
        : Double.POSITIVE_INFINITY;
  }

  /**
   * Returns the distance by which arriving is judged: that along the ground, or the difference in
   * height past {@link #STANDING_HEIGHT} if that is more.
   */
  public double gapTo(double otherX, double otherY, double otherHeight) {
    double along = distanceTo(otherX, otherY, Position.NO_HEIGHT);
    double up = Math.abs(Position.rise(otherHeight, height)) - STANDING_HEIGHT;
    return up > along ? up : along;
  }

  public double gapTo(Position other) {
    return gapTo(other.x(), other.y(), other.height());
  }

  public boolean carries(int tag) {
    return tag == ownTag || tags.contains(tag);
  }

  /** Returns the tags that it has been given, which its own name need not be. */
  public List<Integer> tags() {
    return tags.toList();
  }

  void setOwnTag(int tag) {
    ownTag = tag;
  }

  void addTagsTo(TagSet set) {
    set.addAll(tags);
    if (ownTag >= 0) {
      set.add(ownTag);
    }
  }

  void putBit(int tag, boolean carried) {
    if (carried) {
      tags.add(tag);
    } else {
      tags.remove(tag);
    }
  }

  boolean hasBit(int tag) {
    return tags.contains(tag);
  }

  public boolean isDeclared() {
    return declaration != null;
  }
}
