package dev.narc.runtime.table;

import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.format.Container;
import dev.narc.runtime.format.Container.Section;
import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The sections of a {@code .narc} file.
 *
 * @param sources null in stripped tables
 */
public record Layout(
    Declarations names,
    Code code,
    Lines lines,
    Branches branches,
    Index index,
    @Nullable Sources sources) {
  public static final int VERSION = 1;

  private static final int NAMES = 0;
  private static final int CODE = 1;
  private static final int LINES = 2;
  private static final int BRANCHES = 3;
  private static final int INDEX = 4;
  private static final int SOURCES = 5;
  private static final Container CONTAINER = new Container('T', VERSION, SOURCES, "narc tables");

  /** Returns the id of one of a branch's lines. */
  public String lineId(int branch, int line) {
    return lines.id(line, branches.idPrefix(branch));
  }

  /** Returns a concept's branches in the order of the source. */
  public List<Integer> branchesOf(int concept) {
    List<Integer> all = new ArrayList<>();
    index.forEachBranch(index.root(concept), all::add);
    all.sort(Integer::compare);
    return all;
  }

  public static byte[] write(
      Declarations names,
      Code code,
      Lines lines,
      Branches branches,
      List<Index.Tree> index,
      @Nullable Sources sources) {
    List<Section> sections = new ArrayList<>();
    sections.add(section(NAMES, true, names::write));
    sections.add(section(CODE, true, code::write));
    sections.add(section(LINES, true, lines::write));
    sections.add(section(BRANCHES, true, branches::write));
    sections.add(section(INDEX, true, out -> Index.write(index, out)));
    if (sources != null) {
      sections.add(section(SOURCES, false, sources::write));
    }
    return CONTAINER.write(sections);
  }

  /** Reads and checks a whole file, or throws {@link BadFile}. It keeps no hold on the array. */
  public static Layout read(byte[] bytes) {
    Map<Integer, Decoder> sections = CONTAINER.read(bytes);
    Declarations names = Declarations.read(required(sections, NAMES));
    Code code = Code.read(required(sections, CODE), names);
    Lines lines = Lines.read(required(sections, LINES), code);
    Branches branches = Branches.read(required(sections, BRANCHES), names, code, lines);
    Index index = Index.read(required(sections, INDEX), names, branches);
    Decoder positions = sections.get(SOURCES);
    Sources sources = positions == null ? null : Sources.read(positions, branches.size());
    return new Layout(names, code, lines, branches, index, sources);
  }

  private static Section section(int number, boolean required, Consumer<Encoder> writer) {
    Encoder content = new Encoder();
    writer.accept(content);
    return new Section(number, required, content);
  }

  private static Decoder required(Map<Integer, Decoder> sections, int number) {
    BadFile.require(sections.containsKey(number), "list of sections");
    return Objects.requireNonNull(sections.get(number));
  }
}
