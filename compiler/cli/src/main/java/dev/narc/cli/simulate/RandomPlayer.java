package dev.narc.cli.simulate;

import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.driver.Command;
import dev.narc.driver.Driver;
import dev.narc.runtime.Event;
import dev.narc.runtime.Reply;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Script;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.TalkTable;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Answers for the player at random: menus, picks, and the exchanges that others try. */
final class RandomPlayer {
  /** The most and the fewest milliseconds between looks for a question. */
  private static final long LONGEST_PERIOD = 5_000;

  private static final long SHORTEST_PERIOD = 100;

  private final Driver driver;
  private final Random dice;

  /** The ticket of the menu whose deadline is being left to pass. */
  private long ignored;

  RandomPlayer(Driver driver, Random dice) {
    this.driver = driver;
    this.dice = dice;
  }

  /**
   * Returns the milliseconds between looks for a question, or 0 if a project asks none. It is short
   * enough to answer a menu before its deadline.
   */
  static long period(Project project, Layout layout) {
    List<Script.MenuRole> roles = menuRoles(project.responses()).toList();
    if (roles.stream().noneMatch(Script.MenuRole::reply)) {
      return TalkTable.in(layout).talks().isEmpty() && SocialTable.in(layout).exchanges().isEmpty()
          ? 0
          : LONGEST_PERIOD;
    }
    return roles.stream()
        .filter(role -> role.after() >= 0)
        .mapToLong(role -> Math.max(SHORTEST_PERIOD, role.after() - 1))
        .reduce(LONGEST_PERIOD, Math::min);
  }

  static boolean hasDeadlines(Project project) {
    return menuRoles(project.responses()).anyMatch(role -> role.after() >= 0);
  }

  private static Stream<Script.MenuRole> menuRoles(List<Response> scripts) {
    return scripts.stream()
        .flatMap(each -> Stream.concat(Stream.of(each.menuRole()), menuRoles(each.followUps())));
  }

  void answerAll() {
    for (Event prompt : driver.prompts()) {
      switch (prompt.kind()) {
        case REPLY_WANTED ->
            driver.run(new Command.Reply(dice.nextInt(SocialTable.OUTCOMES.size())));
        case MENU_OFFERED -> answerMenu(prompt);
        default ->
            driver.run(
                new Command.Pick(
                    prompt.picks().stream().map(pick -> 1 + dice.nextInt(pick.size())).toList()));
      }
    }
  }

  /** Where there is a deadline, silence is as likely as any one reply. */
  private void answerMenu(Event menu) {
    if (menu.ticket() == ignored) {
      return;
    }
    List<Reply> replies = menu.replies();
    int[] available =
        IntStream.range(0, replies.size()).filter(i -> replies.get(i).isAvailable()).toArray();
    int drawn = dice.nextInt(available.length + (menu.deadline() < 0 ? 0 : 1));
    if (drawn < available.length) {
      driver.run(new Command.Choose(available[drawn] + 1, null));
    } else {
      ignored = menu.ticket();
    }
  }
}
