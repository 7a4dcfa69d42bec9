package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Options;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says whether a contest leads to a menu, and which replies that lists. The roles and the dice must
 * be the contest's. What it found is good until it is next asked.
 */
public final class MenuChooser {
  private final Layout layout;
  private final ScriptChooser scriptChooser;
  private final IntStack fitting = new IntStack();
  private int priority;
  private int silence;

  public MenuChooser(Layout layout, ScriptChooser scriptChooser) {
    this.layout = layout;
    this.scriptChooser = scriptChooser;
  }

  /**
   * Returns a contest's winner, -1, or {@link Trace#MENU}. Replies beat the ordinary branches of
   * their priority, but for one that is unfinished and would otherwise stay so.
   *
   * @param parent the progress of the branch that the contest follows up, if that is kept
   */
  public int decide(int contest, @Nullable ScriptProgress parent) {
    int ordinary = scriptChooser.best(contest, parent);
    int[] inMenu = layout.scripts().inMenu(contest);
    if (inMenu.length == 0) {
      return ordinary;
    }
    priority =
        ordinary < 0
            ? scriptChooser.leastOpenPriority
            : priorityOf(ordinary) - (scriptChooser.isTakenUp(ordinary) ? 1 : 0);
    fitting.truncate(0);
    scriptChooser.work().charge(WorkMeter.STEP * inMenu.length);
    for (int branch : inMenu) {
      if (layout.scripts().isReply(branch)
          && priorityOf(branch) <= priority
          && scriptChooser.standing(branch, parent) >= 0) {
        fitting.truncate(priorityOf(branch) < priority ? 0 : fitting.size());
        priority = priorityOf(branch);
        fitting.push(branch);
      }
    }
    if (fitting.size() == 0) {
      return ordinary;
    }
    findSilence(inMenu, parent);
    return Trace.MENU;
  }

  private void findSilence(int[] inMenu, @Nullable ScriptProgress parent) {
    long best = -1;
    silence = -1;
    for (int branch : inMenu) {
      long standing =
          layout.scripts().isReply(branch) || priorityOf(branch) != priority
              ? -1
              : scriptChooser.standing(branch, parent);
      if (standing > best) {
        best = standing;
        silence = branch;
      }
    }
  }

  private int priorityOf(int branch) {
    return layout.branches().options(branch).priority();
  }

  /** Returns the first reply of the menu that can be chosen. */
  public int first() {
    return fitting.get(0);
  }

  /** Returns the branch that silence leads to, or -1 if the menu has no deadline. */
  public int silence() {
    return silence;
  }

  public boolean canChoose(int branch) {
    for (int i = 0; i < fitting.size(); i++) {
      if (fitting.get(i) == branch) {
        return true;
      }
    }
    return false;
  }

  /** Whether a reply that can be chosen is for once. */
  public boolean hasNews() {
    boolean news = false;
    for (int i = 0; i < fitting.size(); i++) {
      news |= layout.onceScope(fitting.get(i)) != Options.Scope.NOBODY;
    }
    return news;
  }

  /**
   * Returns the replies that the menu lists: those that can be chosen, and those marked {@code
   * shown}.
   */
  public List<Integer> listed(int contest, @Nullable ScriptProgress parent) {
    List<Integer> listed = new ArrayList<>();
    for (int branch : layout.scripts().inMenu(contest)) {
      boolean shown =
          layout.scripts().of(branch).menuRole().shown() && priorityOf(branch) <= priority;
      if (canChoose(branch) || (shown && !scriptChooser.isUsedUp(branch, parent))) {
        listed.add(branch);
      }
    }
    return listed;
  }
}
