package dev.narc.runtime.core.table;

import static dev.narc.runtime.core.format.BadFile.require;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Every script of the project. Their rows come last in {@link Branches}: each script, then its
 * pools, and then its follow-ups.
 *
 * <p>A contest is a set of branches of which one is chosen. Each event has the contest of its own
 * number, and those among follow-ups come after.
 */
public final class Scripts {
  private static final int[] NO_BRANCHES = {};

  private final List<Script> scripts;
  private final int firstRow;

  /** For each row from the first, the script that it is or that it is a pool of. */
  private final List<Script> owners = new ArrayList<>();

  private final List<List<Integer>> also;
  private final double hearing;

  /**
   * For each contest, its replies and its branches with {@code after}, in the order of the source.
   * It is empty if no contest has any.
   */
  private int[][] inMenus = {};

  /**
   * Makes the table.
   *
   * @param also for each contest, the branches that stay out of it and run whenever they fit
   * @param hearing how far a voice carries, in metres
   */
  public Scripts(List<Script> scripts, List<List<Integer>> also, double hearing) {
    this.scripts = scripts;
    this.firstRow = scripts.isEmpty() ? Integer.MAX_VALUE : scripts.get(0).branch();
    this.also = also;
    this.hearing = hearing;
    for (Script script : scripts) {
      claim(script.branch(), script);
      for (Script.Step step : script.steps()) {
        if (step.pool() >= 0) {
          claim(step.pool(), script);
        }
      }
    }
  }

  private void claim(int row, Script owner) {
    require(row == firstRow + owners.size(), "order of scripts");
    owners.add(owner);
  }

  /** Whether a row is the branch of a script, and not a concept's branch or a script's pool. */
  public boolean isScript(int row) {
    return row >= firstRow && of(row).branch() == row;
  }

  public boolean isPool(int row) {
    return row >= firstRow && of(row).branch() != row;
  }

  /** Whether a row is a script of one line, whose words come from outside it. */
  public boolean isRecital(int row) {
    return isScript(row) && of(row).steps().size() == 1 && of(row).lacksWords();
  }

  /** Returns the script that a row is, or is a pool of. */
  public Script of(int row) {
    return owners.get(row - firstRow);
  }

  /** Returns the branch that a row follows up or is a pool of, or -1. */
  public int parent(int row) {
    if (row < firstRow) {
      return -1;
    }
    return isScript(row) ? of(row).parent() : of(row).branch();
  }

  /** Returns the branch at the top of the follow-ups and pools that a row is among. */
  public int root(int row) {
    return parent(row) < 0 ? row : root(parent(row));
  }

  /** Returns how many branches a script follows up, directly or not. */
  public int depth(int branch) {
    return parent(branch) < 0 ? 0 : 1 + depth(parent(branch));
  }

  public int contests() {
    return also.size();
  }

  /** Returns the {@code also} branches beside a contest, in the order of the source. */
  public List<Integer> also(int contest) {
    return also.get(contest);
  }

  /** Whether a row is a branch that the player chooses. */
  public boolean isReply(int row) {
    return inMenus.length > 0 && isScript(row) && of(row).menuRole().reply();
  }

  public boolean hasMenus() {
    return inMenus.length > 0;
  }

  /**
   * Returns a contest's replies and its branches with {@code after}, in the order of the source. Do
   * not change the array.
   */
  public int[] inMenu(int contest) {
    return inMenus.length == 0 ? NO_BRANCHES : inMenus[contest];
  }

  public double hearing() {
    return hearing;
  }

  void write(Encoder out) {
    out.list(also, (branches, o) -> o.naturals(branches));
    out.list(scripts, Script::write).number(hearing);
  }

  /** Returns the branches that are marked {@code fleeting}, which have a section of their own. */
  List<Integer> fleeting() {
    List<Integer> branches = new ArrayList<>();
    for (Script script : scripts) {
      if (script.manner().fleeting()) {
        branches.add(script.branch());
      }
    }
    return branches;
  }

  /**
   * Whether any script has to do with a menu or has a {@code go}, which have a section of their
   * own.
   */
  boolean hasConversations() {
    boolean any = false;
    for (Script script : scripts) {
      any |= script.destination() >= 0 || !script.menuRole().equals(Script.MenuRole.NONE);
    }
    return any;
  }

  void writeConversations(Encoder out) {
    List<Script> listed = new ArrayList<>(scripts);
    listed.removeIf(
        each -> each.manner().given() == 0 && each.menuRole().equals(Script.MenuRole.NONE));
    out.natural(listed.size());
    for (Script script : listed) {
      Script.MenuRole role = script.menuRole();
      out.natural(script.branch())
          .natural(script.manner().given())
          .flag(role.reply())
          .flag(role.shown())
          .natural(role.after() + 1);
    }
  }

  /** Reads what the two sections that may be missing say of each script. */
  static Map<Integer, Script.Later> readLater(
      @Nullable Decoder fleeting, @Nullable Decoder conversations, int branches) {
    Map<Integer, Script.Later> laters = new HashMap<>();
    for (int branch : fleeting == null ? List.<Integer>of() : fleeting.indices(branches)) {
      laters.put(branch, new Script.Later(true, 0, Script.MenuRole.NONE));
    }
    for (int left = conversations == null ? 0 : conversations.count();
        conversations != null && left > 0;
        left--) {
      int branch = conversations.index(branches);
      int given = conversations.index(16);
      Script.MenuRole role =
          new Script.MenuRole(
              conversations.flag(),
              conversations.flag(),
              conversations.natural(Limits.DURATION + 1) - 1);
      laters.put(
          branch,
          new Script.Later(laters.getOrDefault(branch, Script.Later.NONE).fleeting(), given, role));
    }
    return laters;
  }

  static Scripts read(
      Decoder in,
      Declarations names,
      Code code,
      Branches branches,
      Map<Integer, Script.Later> laters) {
    List<List<Integer>> also = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      List<Integer> beside = in.indices(branches.size());
      also.add(beside.isEmpty() ? List.of() : beside);
    }
    require(also.size() >= names.events().size(), "contest count");
    List<Script> scripts = in.list(i -> Script.read(i, code, branches.size(), also.size(), laters));
    Scripts table = new Scripts(scripts, also, in.number());
    require(scripts.isEmpty() || table.firstRow + table.owners.size() == branches.size(), "rows");
    return table;
  }

  List<Script> all() {
    return scripts;
  }

  /** Checks that contests hold what they should, so that follow-ups form a shallow tree. */
  void verify(Declarations names, Branches branches, BranchIndex index) {
    for (int signal = names.concepts(); signal < names.events().size(); signal++) {
      verifyContest(signal, -1, index);
    }
    for (int row = firstRow; row < branches.size(); row++) {
      require(isPool(row) == (branches.lineCount(row) > 0), "pool");
    }
    for (Script script : scripts) {
      require(script.parent() < 0 || isScript(script.parent()), "parent");
      require(depth(script.branch()) <= Limits.NESTING, "nesting");
      if (script.followUps() >= 0) {
        verifyContest(script.followUps(), script.branch(), index);
      }
    }
  }

  /** Finds the branches of each contest that have to do with a menu. */
  void findMenus(BranchIndex index) {
    inMenus = new int[also.size()][];
    for (int contest = 0; contest < inMenus.length; contest++) {
      List<Integer> found = new ArrayList<>();
      index.forEachBranch(index.root(contest), found::add);
      found.removeIf(row -> !isScript(row) || of(row).menuRole().equals(Script.MenuRole.NONE));
      found.sort(Integer::compare);
      inMenus[contest] = found.isEmpty() ? NO_BRANCHES : new int[found.size()];
      for (int i = 0; i < found.size(); i++) {
        inMenus[contest][i] = found.get(i);
      }
    }
  }

  private void verifyContest(int contest, int parent, BranchIndex index) {
    List<Integer> entrants = new ArrayList<>(also(contest));
    index.forEachBranch(index.root(contest), entrants::add);
    for (int branch : entrants) {
      require(isScript(branch) && parent(branch) == parent && !of(branch).lacksWords(), "contest");
    }
  }
}
