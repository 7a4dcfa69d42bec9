package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Container;
import dev.narc.runtime.core.format.Container.Section;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.format.Sections;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The sections of a {@code .narc} file.
 *
 * @param addOns the sections that add-ons own
 * @param sources null in stripped tables
 * @param checksum of the file, by which a save knows the tables that it was made with
 */
public record Layout(
    Declarations names,
    Code code,
    RangeTests ranges,
    Lines lines,
    Branches branches,
    Scripts scripts,
    BranchIndex index,
    BranchIdentities identities,
    ActionDigests actions,
    Renames renames,
    List<AddOnSection> addOns,
    Placeholders placeholders,
    SourceLanguage language,
    @Nullable SourceLocations sources,
    int checksum) {
  public static final int VERSION = 1;

  // The numbers 8, 10, 11 and those from 21 on belong to add-ons.
  private static final int NAMES = 0;
  private static final int CODE = 1;
  private static final int LINES = 2;
  private static final int BRANCHES = 3;
  private static final int SCRIPTS = 4;
  private static final int INDEX = 5;
  private static final int IDENTITIES = 6;
  private static final int SOURCES = 7;

  private static final int TIES = 9;

  private static final int PLACEHOLDERS = 12;
  private static final int LANGUAGE = 13;
  private static final int FLEETING = 14;
  private static final int ACTIONS = 15;
  private static final int RENAMES = 16;
  private static final int PLURAL_RULES = 17;
  private static final int STORY_NAMES = 18;
  private static final int CONVERSATIONS = 19;
  private static final int LATER_MARKS = 20;
  private static final int WORDS = 21;
  private static final int LINE_NUMBERS = 24;

  private static final Container CONTAINER =
      new Container('T', VERSION, LINE_NUMBERS, "narc tables");

  /** The sections as the compiler hands them over. The index has a tree for each contest. */
  public record Draft(
      Declarations names,
      Code code,
      Lines lines,
      Branches branches,
      Scripts scripts,
      List<BranchIndex.Tree> index,
      BranchIdentities identities,
      ActionDigests actions,
      Renames renames,
      List<AddOnSection> addOns,
      Placeholders placeholders,
      SourceLanguage language,
      @Nullable SourceLocations sources) {
    public byte[] write() {
      List<Section> sections = new ArrayList<>();
      sections.add(section(NAMES, true, names::write));
      sections.add(section(CODE, true, code::write));
      sections.add(section(LINES, true, lines::write));
      sections.add(section(BRANCHES, true, branches::write));
      sections.add(section(SCRIPTS, true, scripts::write));
      sections.add(section(INDEX, true, out -> BranchIndex.write(index, out)));
      sections.add(section(IDENTITIES, true, identities::write));
      if (sources != null) {
        sections.add(section(SOURCES, false, sources::write));
        sections.add(section(LINE_NUMBERS, false, sources::writeLineNumbers));
      }

      if (!names.ties().equals(SocialTies.NONE)) {
        sections.add(section(TIES, true, names.ties()::write));
      }

      if (!placeholders.isEmpty()) {
        sections.add(section(PLACEHOLDERS, false, placeholders::write));
      }
      if (!language.equals(SourceLanguage.NONE)) {
        sections.add(section(LANGUAGE, false, language::write));
      }
      List<Integer> fleeting = scripts.fleeting();
      if (!fleeting.isEmpty()) {
        sections.add(section(FLEETING, true, out -> out.naturals(fleeting)));
      }
      sections.add(section(ACTIONS, false, actions::write));
      if (!renames.names().isEmpty()) {
        sections.add(section(RENAMES, true, renames::write));
      }
      if (!code.pluralRules().isEmpty()) {
        sections.add(
            section(PLURAL_RULES, true, out -> out.list(code.pluralRules(), PluralRule::write)));
      }
      // An empty section 18 tells a runtime that does not know `seen` that the file is newer.
      if (!names.story().equals(StoryNames.NONE) || code.uses(Op.SEEN)) {
        sections.add(section(STORY_NAMES, true, names.story()::write));
      }
      if (scripts.hasConversations()) {
        sections.add(section(CONVERSATIONS, true, scripts::writeConversations));
      }
      if (lines.hasLaterMarks()) {
        sections.add(section(LATER_MARKS, true, lines::writeLaterMarks));
      }
      for (AddOnSection addOn : addOns) {
        if (!addOn.isDefault()) {
          sections.add(section(addOn.number(), addOn.isRequired(), addOn::write));
        }
      }
      sections.sort(Comparator.comparingInt(Section::number));
      return CONTAINER.write(sections);
    }

    private static Section section(int number, boolean required, Consumer<Encoder> writer) {
      Encoder content = new Encoder();
      writer.accept(content);
      return new Section(number, required, content);
    }
  }

  /** Returns an add-on's section by its number, or null if the tables lack it. */
  public @Nullable AddOnSection addOn(int number) {
    for (int i = 0; i < addOns.size(); i++) {
      if (addOns.get(i).number() == number) {
        return addOns.get(i);
      }
    }
    return null;
  }

  /** Returns null if no line has a style or a change to its text. */
  public @Nullable WordsSection words() {
    return (WordsSection) addOn(WORDS);
  }

  /** Whether an event can be raised. Those that narc makes up have a dot in their names. */
  public boolean isSignal(int event) {
    boolean signal = event >= names.concepts() && names.events().get(event).name().indexOf('.') < 0;
    for (AddOnSection addOn : addOns) {
      signal &= !addOn.ownsEvent(event);
    }
    return signal;
  }

  /** Whether an add-on has what is for once in an event's scripts spent as soon as it starts. */
  public boolean isFleeting(int event) {
    boolean fleeting = false;
    for (int i = 0; i < addOns.size(); i++) {
      fleeting |= addOns.get(i).isFleeting(event);
    }
    return fleeting;
  }

  /** Whether an event's branches are an add-on's triggers. */
  public boolean holdsTriggers(int event) {
    boolean triggers = false;
    for (int i = 0; i < addOns.size(); i++) {
      triggers |= addOns.get(i).holdsTriggers(event);
    }
    return triggers;
  }

  /**
   * Returns whom a branch is closed to once it has finished. A script is as good as {@code once} if
   * one of its lines has a single take, and that is {@code {@once}}, unless it is part of a {@code
   * once} already.
   */
  public Options.Scope onceScope(int branch) {
    Options.Scope once = branches.options(branch).once();
    if (once != Options.Scope.NOBODY || branches.isSolo(branch) || !scripts.isScript(branch)) {
      return once;
    }
    for (int pool = branch + 1; pool < branches.size() && scripts.isPool(pool); pool++) {
      if (!branches.isPlain(pool)
          && branches.lineCount(pool) == 1
          && lines.marks(branches.firstLine(pool)).once()) {
        return followsOnce(branch) ? once : Options.Scope.EVERYONE;
      }
    }
    return once;
  }

  private boolean followsOnce(int branch) {
    int parent = scripts.parent(branch);
    return parent >= 0 && (onceScope(parent) != Options.Scope.NOBODY || followsOnce(parent));
  }

  /** Whether a script is only as good as {@code once}, so that two runs of it can be under way. */
  public boolean isOnceByItsLine(int branch) {
    return onceScope(branch) != branches.options(branch).once();
  }

  /** Returns the id of one of a branch's lines. */
  public String lineId(int branch, int line) {
    return lines.id(line, branches.idPrefix(branch));
  }

  /** Returns the branches of a contest and the {@code also} ones, in the order of the source. */
  public List<Integer> branchesOf(int contest) {
    return withEntrants(scripts.also(contest), contest);
  }

  /** Returns the branches that compete in a contest, in the order of the source. */
  public List<Integer> entrants(int contest) {
    return withEntrants(List.of(), contest);
  }

  private List<Integer> withEntrants(List<Integer> others, int contest) {
    List<Integer> all = new ArrayList<>(others);
    index.forEachBranch(index.root(contest), all::add);
    all.sort(Integer::compare);
    return all;
  }

  /** Reads and checks a whole file, or throws {@link BadFile}. It keeps no hold on the array. */
  public static Layout read(byte[] bytes, AddOnSection.Reader addOns) {
    Sections file = CONTAINER.read(bytes);
    SocialTies ties = file.has(TIES) ? SocialTies.read(file.get(TIES)) : SocialTies.NONE;
    StoryNames story =
        file.has(STORY_NAMES) ? StoryNames.read(file.get(STORY_NAMES)) : StoryNames.NONE;
    Declarations names = Declarations.read(file.get(NAMES), ties, story);
    List<PluralRule> pluralRules =
        file.has(PLURAL_RULES) ? file.get(PLURAL_RULES).list(PluralRule::read) : List.of();
    Code code = Code.read(file.get(CODE), pluralRules, names);
    Lines lines = Lines.read(file.get(LINES), code);
    Branches branches = Branches.read(file.get(BRANCHES), names, code, lines);
    if (file.has(LATER_MARKS)) {
      lines.readLaterMarks(file.get(LATER_MARKS), code, branches);
    }
    Map<Integer, Script.Later> laters =
        Scripts.readLater(file.find(FLEETING), file.find(CONVERSATIONS), branches.size());
    Scripts scripts = Scripts.read(file.get(SCRIPTS), names, code, branches, laters);
    BranchIndex index =
        new BranchIndexReader(file.get(INDEX), names.tags().size(), code, branches)
            .read(scripts.contests());
    scripts.verify(names, branches, index);
    if (file.has(CONVERSATIONS)) {
      scripts.findMenus(index);
    }
    scripts.all().forEach(new SoloScripts(code, lines, branches, index)::mark);
    BranchIdentities identities = BranchIdentities.read(file.get(IDENTITIES), branches.size());
    identities.findEvents(names);
    SourceLocations sources =
        file.has(SOURCES)
            ? SourceLocations.read(file.get(SOURCES), file.find(LINE_NUMBERS), branches.size())
            : null;

    return new Layout(
        names,
        code,
        new RangeTests(code, names),
        lines,
        branches,
        scripts,
        index,
        identities,
        file.has(ACTIONS)
            ? ActionDigests.read(file.get(ACTIONS), branches.size())
            : ActionDigests.UNKNOWN,
        file.has(RENAMES) ? Renames.read(file.get(RENAMES)) : Renames.NONE,
        addOns.read(file, names, code, branches, scripts),
        file.has(PLACEHOLDERS)
            ? Placeholders.read(file.get(PLACEHOLDERS), code, lines.size())
            : Placeholders.NONE,
        file.has(LANGUAGE)
            ? SourceLanguage.read(file.get(LANGUAGE), lines.size())
            : SourceLanguage.NONE,
        sources,
        file.checksum());
  }
}
