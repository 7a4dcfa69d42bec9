package dev.narc.compiler.lower;

import dev.narc.compiler.catalogue.IdenticalLines;
import dev.narc.compiler.catalogue.LineContextFinder;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.LineId;
import dev.narc.compiler.ir.Placeholder;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.compiler.language.Language;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.ActionDigests;
import dev.narc.runtime.core.table.BranchIdentities;
import dev.narc.runtime.core.table.BranchIndex;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.HeaderTerm;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Lines;
import dev.narc.runtime.core.table.Marks;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Placeholders;
import dev.narc.runtime.core.table.RangeTests;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.core.table.Roles;
import dev.narc.runtime.core.table.SourceLanguage;
import dev.narc.runtime.core.table.SourceLocations;
import dev.narc.runtime.core.table.Texts;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.words.WordsTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Builds each section of the tables from a project. */
public final class Lowering {
  /** Sifting this many branches costs less than another level of the index would. */
  private static final int LARGEST_GROUP = 128;

  private final int largestGroup;
  private final Declarations names;
  private final BranchRows rows;
  private final NameNumbers tags;
  private final CodeBuilder code;
  private final Interner<String> ids = new Interner<>();

  private Lowering(Project project, int largestGroup) {
    this.largestGroup = largestGroup;

    this.names = project.names();
    this.tags = new NameNumbers(names.tags(), Declarations.Tag::name);
    this.code = new CodeBuilder(names, List.of());
    project.definitions().forEach(code::define);
    this.rows = new BranchRows(project, code);
  }

  /** Returns the file. Stripped tables leave out source positions and the text of headers. */
  public static byte[] lower(Project project, boolean strip) {
    return lower(project, strip, LARGEST_GROUP);
  }

  /** Splits the index down to groups of another size, by which small tests reach deep trees. */
  public static byte[] lower(Project project, boolean strip, int largestGroup) {
    return new Lowering(project, largestGroup).build(project, strip);
  }

  private byte[] build(Project project, boolean strip) {
    SocialSections sections = new SocialSections(NameNumbers.ofEvents(names), rows, code, strip);
    SocialTable social = sections.social(project.socialRules());
    Branches branches = branches();
    Lines lines = lines();
    Placeholders placeholders = placeholders(lines.size());
    BranchIdentities identities =
        BranchIdentities.of(rows.branches.stream().map(each -> each.keys().identity()).toList());
    Code built = code.build();
    return new Layout.Draft(
            names,
            built,
            lines,
            branches,
            rows.scripts(),
            index(branches, built),
            identities,
            ActionDigests.of(rows.branches.stream().map(each -> each.keys().actions()).toList()),
            renames(project),
            List.of(
                rows.points(),
                social,
                sections.talks(project.talks()),
                words(),
                new VoiceSection(project).build(rows.branches)),
            placeholders,
            language(project),
            strip ? null : sources())
        .write();
  }

  /** An old spelling that something still has is no sign of a rename. */
  private Renames renames(Project project) {
    TreeMap<Integer, Integer> digests = new TreeMap<>();
    rows.branches.forEach(branch -> branch.keys().former().forEach(digests::putIfAbsent));
    for (Branch branch : digests.isEmpty() ? List.<Branch>of() : rows.branches) {
      digests.remove(branch.keys().identity().name());
      branch.lines().forEach(line -> digests.remove(BranchIdentities.digest(line.unstyled())));
      for (ActionDigests.Action action : branch.keys().actions()) {
        digests.remove(action.text());
        digests.remove(action.target());
      }
    }
    return new Renames(project.renames(), digests);
  }

  private Branches branches() {
    Interner<Options> options = new Interner<>();
    List<Branches.Row> table = new ArrayList<>();
    int[] terms = new int[rows.branches.stream().mapToInt(each -> each.terms().size()).sum()];
    int termCount = 0;
    for (Branch branch : rows.branches) {
      for (Branch.Term term : branch.terms()) {
        terms[termCount++] = term(term);
      }
      table.add(
          new Branches.Row(
              branch.key(),
              options.number(branch.options()),
              rows.roles.get(table.size()),
              isPlain(branch.lines()),
              branch.terms().size(),
              branch.lines().size(),
              branch.effects().isEmpty() ? -1 : code.actions(branch.effects()),
              ids.number(branch.lines().isEmpty() ? "" : branch.lines().get(0).id().prefix())));
    }
    return Branches.of(options.items(), terms, table);
  }

  private int term(Branch.Term term) {
    Expr test = term.test();
    if (term.optional()) {
      return HeaderTerm.of(HeaderTerm.OPTIONAL, code.expression(test));
    }
    if (test instanceof Expr.Around around) {
      return HeaderTerm.of(HeaderTerm.TAG, tags.of(around.tag()));
    }
    if (test instanceof Expr.Apply apply
        && apply.operator() == Expr.Operator.NOT
        && apply.operands().get(0) instanceof Expr.Around around) {
      return HeaderTerm.of(HeaderTerm.NOT_TAG, tags.of(around.tag()));
    }
    return HeaderTerm.of(HeaderTerm.TEST, code.expression(test));
  }

  private static boolean isPlain(List<Branch.Line> pool) {
    boolean plain = pool.size() <= Branches.PLAIN_LINES;
    for (Branch.Line line : pool) {
      plain &=
          line.text() instanceof TextPiece.Words
              && line.marks().weight() == 1
              && !line.marks().once()
              && line.condition() == null;
    }
    return plain;
  }

  private Lines lines() {
    int size = rows.branches.stream().mapToInt(each -> each.lines().size()).sum();
    Interner<Marks> marks = new Interner<>();
    List<String> texts = new ArrayList<>(size);
    long[] hashes = new long[size];
    int[] cells = new int[2 * size];
    for (Branch branch : rows.branches) {
      for (Branch.Line line : branch.lines()) {
        int at = texts.size();
        LineId id = line.id();
        hashes[at] = id.pinned() == null ? id.hash() : ~ids.number(id.pinned());
        cells[2 * at] = marks.number(marks(line));
        cells[2 * at + 1] = line.text() instanceof TextPiece.Words ? -1 : code.speech(line.text());
        texts.add(line.heldText());
      }
    }
    return new Lines(Texts.of(texts), Texts.of(ids.items()), marks.items(), hashes, cells);
  }

  private WordsTable words() {
    if (!code.hasDirectives()) {
      return new WordsTable(false, List.of());
    }
    List<Integer> styledCalls = new ArrayList<>();
    int at = 0;
    for (Branch branch : rows.branches) {
      for (Branch.Line line : branch.lines()) {
        if (line.text().standsForCall() && !(line.text() instanceof TextPiece.Call)) {
          styledCalls.add(at);
        }
        at++;
      }
    }
    return new WordsTable(true, styledCalls);
  }

  private Placeholders placeholders(int lines) {
    int[] digests = new int[lines];
    int[][] nodes = new int[lines][];
    int at = 0;
    for (Branch branch : rows.branches) {
      for (Branch.Line line : branch.lines()) {
        List<Placeholder> all = Placeholder.allOf(line.text());
        digests[at] = all.isEmpty() ? 0 : Placeholder.digest(all);
        nodes[at++] =
            all.isEmpty() ? Placeholders.NO_NODES : all.stream().mapToInt(this::node).toArray();
      }
    }
    return new Placeholders(digests, nodes);
  }

  private SourceLanguage language(Project project) {
    List<LineId> all =
        rows.branches.stream().flatMap(each -> each.lines().stream()).map(Branch.Line::id).toList();
    Map<Integer, Integer> identical = new TreeMap<>();
    if (all.stream().anyMatch(LineId::isRepeat)) {
      Map<String, Integer> contexts = IdenticalLines.contexts(LineContextFinder.of(project));
      for (int line = 0; line < all.size(); line++) {
        Integer context = contexts.get(all.get(line).text());
        if (context != null) {
          identical.put(line, context);
        }
      }
    }
    return new SourceLanguage(new Language(project.language()).point(), identical);
  }

  private int node(Placeholder placeholder) {
    Expr value = placeholder.value();
    return value == null ? code.speech(placeholder.piece()) : code.expression(value);
  }

  private Marks marks(Branch.Line line) {
    if (line.thenMarks().isEmpty() && line.condition() == null && line.label() == null) {
      return line.marks();
    }
    List<Marks.Then> signals =
        line.thenMarks().stream()
            .map(
                each ->
                    new Marks.Then(
                        code.actions(List.of(each.signal())), each.fromStart(), each.delay()))
            .toList();
    return line.marks()
        .with(
            signals,
            line.condition() == null ? -1 : code.expression(line.condition()),
            line.label() == null ? -1 : rows.of(line.label()));
  }

  private List<BranchIndex.Tree> index(Branches branches, Code built) {
    List<int[]> requiredTags = rows.branches.stream().map(this::requiredTags).toList();
    BranchIndexBuilder indexer =
        new BranchIndexBuilder(
            branches,
            requiredTags,
            new RangeTests(built, names),
            names.tags().size(),
            largestGroup);
    return rows.candidates.stream().map(indexer::index).toList();
  }

  /** Returns tags that must be around the speaker, as any on the speaker or the world are. */
  private int[] requiredTags(Branch branch) {
    int[] required = new int[branch.terms().size()];
    int count = 0;
    for (Branch.Term term : branch.terms()) {
      if (term.optional()) {
        continue;
      }
      if (term.test() instanceof Expr.Around around) {
        required[count++] = tags.of(around.tag());
      } else if (term.test() instanceof Expr.Carries carries
          && carries.holder() instanceof Expr.Role role
          && role.roles() == Roles.NONE) {
        required[count++] = tags.of(carries.tag());
      }
    }
    return Arrays.copyOf(required, count);
  }

  private SourceLocations sources() {
    Interner<String> files = new Interner<>();
    List<String> headers = new ArrayList<>();
    Encoder lineNumbers = new Encoder();
    int[] positions = new int[2 * rows.branches.size()];
    for (Branch branch : rows.branches) {
      positions[2 * headers.size()] = files.number(branch.span().line().file().name());
      positions[2 * headers.size() + 1] = branch.span().line().number();
      headers.add(branch.header());
      branch.lines().forEach(line -> lineNumbers.int32(line.span().line().number()));
    }
    return new SourceLocations(
        Texts.of(files.items()), Texts.of(headers), positions, lineNumbers.toBytes());
  }
}
