package dev.narc.formats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects the errors and warnings about a file, so that one run reports them all. */
public final class FileNotices {
  private final List<FileNotice> notices = new ArrayList<>();

  public void error(int line, String message) {
    notices.add(new FileNotice(line, true, message));
  }

  public void warn(int line, String message) {
    notices.add(new FileNotice(line, false, message));
  }

  public void dropped(int line, String what, String why) {
    warn(line, what + " is dropped: " + why);
  }

  public boolean hasErrors() {
    return notices.stream().anyMatch(FileNotice::isError);
  }

  public List<FileNotice> sorted() {
    return notices.stream().distinct().sorted(Comparator.comparingInt(FileNotice::line)).toList();
  }
}
