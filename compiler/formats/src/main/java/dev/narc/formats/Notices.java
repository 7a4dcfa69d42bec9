package dev.narc.formats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects the errors and warnings about a file, so that one run reports them all. */
public final class Notices {
  private final List<Notice> notices = new ArrayList<>();

  public void error(int line, String message) {
    notices.add(new Notice(line, true, message));
  }

  public void warn(int line, String message) {
    notices.add(new Notice(line, false, message));
  }

  public void dropped(int line, String what, String why) {
    warn(line, what + " is dropped: " + why);
  }

  public boolean hasErrors() {
    return notices.stream().anyMatch(Notice::isError);
  }

  public List<Notice> sorted() {
    return notices.stream().distinct().sorted(Comparator.comparingInt(Notice::line)).toList();
  }
}
