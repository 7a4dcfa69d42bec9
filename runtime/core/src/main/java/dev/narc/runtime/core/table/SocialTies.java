package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import java.util.List;

/**
 * What can be between two actors, and whose tags the declared actors like.
 *
 * <p>Each pair has one row of numbers, whose positions are called strands: a few for each network,
 * and then a 0 or 1 for each relation.
 */
public record SocialTies(List<Network> networks, List<Relation> relations, List<Taste> tastes) {
  /** What tables without the section have. */
  public static final SocialTies NONE = new SocialTies(List.of(), List.of(), List.of());

  /** What one actor holds of a network about another. Its position here is its number in files. */
  public enum Facet {
    FEELING(""),
    BELIEF(".belief"),
    GOAL(".goal"),
    /** 1 once the {@code @goal} has been weighed. No source can read it. */
    WEIGHED(".weighed");

    private final String suffix;

    Facet(String suffix) {
      this.suffix = suffix;
    }

    /** Returns what follows the parentheses in source. */
    public String suffix() {
      return suffix;
    }
  }

  private static final List<Facet> FACETS = List.of(Facet.values());

  /** A private number that starts at 0. */
  public record Network(String name, double min, double max) {
    void write(Encoder out) {
      out.string(name).number(min).number(max);
    }

    static Network read(Decoder in) {
      return new Network(in.string(), in.number(), in.number());
    }
  }

  /** A public fact, which lasts for so many milliseconds or, with -1, for good. */
  public record Relation(String name, boolean mutual, long lasts) {
    void write(Encoder out) {
      out.string(name).flag(mutual).natural(lasts + 1);
    }

    static Relation read(Decoder in) {
      return new Relation(in.string(), in.flag(), in.natural(Limits.DURATION + 1) - 1);
    }
  }

  /** A tag that a declared actor likes, or else dislikes. */
  public record Taste(String actor, String tag, boolean likes) {
    void write(Encoder out) {
      out.string(actor).string(tag).flag(likes);
    }

    static Taste read(Decoder in) {
      return new Taste(in.string(), in.string(), in.flag());
    }
  }

  public int strands() {
    return relationStrand(relations.size());
  }

  public static int strand(int network, Facet facet) {
    return FACETS.size() * network + Encoder.code(facet);
  }

  public int relationStrand(int relation) {
    return FACETS.size() * networks.size() + relation;
  }

  public boolean isRelation(int strand) {
    return strand >= relationStrand(0);
  }

  /** Whether a strand is narc's own, and not for source or the game to read. */
  public boolean isHidden(int strand) {
    return !isRelation(strand) && facetOf(strand) == Facet.WEIGHED;
  }

  public Network networkOf(int strand) {
    return networks.get(strand / FACETS.size());
  }

  public static Facet facetOf(int strand) {
    return FACETS.get(strand % FACETS.size());
  }

  public Relation relationOf(int strand) {
    return relations.get(strand - relationStrand(0));
  }

  /** Returns {@code attraction}, {@code attraction.belief}, {@code dating} and the like. */
  public String name(int strand) {
    return isRelation(strand)
        ? relationOf(strand).name()
        : networkOf(strand).name() + facetOf(strand).suffix();
  }

  /** Returns the strand of such a name, or -1. */
  public int find(String name) {
    int strand = strands() - 1;
    while (strand >= 0 && !name(strand).equals(name)) {
      strand--;
    }
    return strand;
  }

  void write(Encoder out) {
    out.list(networks, Network::write).list(relations, Relation::write).list(tastes, Taste::write);
  }

  static SocialTies read(Decoder in) {
    return new SocialTies(in.list(Network::read), in.list(Relation::read), in.list(Taste::read));
  }
}
