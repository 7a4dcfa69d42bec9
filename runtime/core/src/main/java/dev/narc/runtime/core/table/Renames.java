package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What {@code [was …]} says: the names that things had in earlier releases.
 *
 * @param digests for each digest of a header, a line or an action as it was spelt with old names,
 *     the digest that it has now
 */
public record Renames(List<Rename> names, SortedMap<Integer, Integer> digests) {
  /** What tables without the section have. */
  public static final Renames NONE = new Renames(List.of(), new TreeMap<>());

  /** What can be renamed. Its position here is its number in files. */
  public enum Kind {
    TAG,
    VARIABLE,
    ACTOR,
    PLACE,
    /** A concept or a signal. */
    EVENT
  }

  public record Rename(Kind kind, String old, String now) {}

  /** Returns what a thing is called now. */
  public String current(Kind kind, String name) {
    int dot = name.indexOf('.');
    String found = name;
    for (Rename each : names) {
      boolean isResident = each.kind == Kind.ACTOR || each.kind == Kind.PLACE;
      if (each.kind == kind && each.old.equals(name)) {
        return each.now;
      } else if (isResident && kind == Kind.TAG && each.old.equals(name)) {
        found = each.now;
      } else if (isResident
          && kind == Kind.VARIABLE
          && dot == each.old.length()
          && name.startsWith(each.old)) {
        // A variable such as `mara.secret` follows its owner.
        found = each.now + name.substring(dot);
      }
    }
    return found;
  }

  public int current(int digest) {
    return digests.getOrDefault(digest, digest);
  }

  /** Writes the old names, by which a save says that it has been through these renames. */
  public void writeOldNames(Encoder out) {
    out.list(names, (each, o) -> o.choice(each.kind).string(each.old));
  }

  /** Reads a save's old names, and returns the renames that it has yet to go through. */
  public Renames without(Decoder in) {
    Set<Rename> done =
        new HashSet<>(in.list(i -> new Rename(i.choice(Kind.values()), i.string(), "")));
    List<Rename> left = new ArrayList<>(names);
    left.removeIf(each -> done.contains(new Rename(each.kind, each.old, "")));
    return new Renames(left, digests);
  }

  void write(Encoder out) {
    out.list(names, (each, o) -> o.choice(each.kind).string(each.old).string(each.now));
    out.natural(digests.size());
    digests.forEach((old, now) -> out.fixed(old, 4).fixed(now, 4));
  }

  static Renames read(Decoder in) {
    List<Rename> names = in.list(i -> new Rename(i.choice(Kind.values()), i.string(), i.string()));
    SortedMap<Integer, Integer> digests = new TreeMap<>();
    for (int left = in.count(); left > 0; left--) {
      digests.put((int) in.fixed(4), (int) in.fixed(4));
    }
    return new Renames(names, digests);
  }
}
