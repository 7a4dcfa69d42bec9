package dev.narc.runtime.core.script;

/** News of a task, for the engine to read. */
public record TaskNotice(Kind kind, long time, EngineTask task) {
  /** What the news is. Its position here is its number in saves. */
  public enum Kind {
    STARTED,
    /** It started before the world was saved, and is not yet done. */
    RETOLD,
    ENDED,
    CUT
  }

  public boolean isStart() {
    return kind == Kind.STARTED || kind == Kind.RETOLD;
  }
}
