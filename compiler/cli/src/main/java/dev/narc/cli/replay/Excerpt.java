package dev.narc.cli.replay;

import dev.narc.runtime.World;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Records a stretch of a replay again, so that it stands alone and starts from a save of its own.
 */
public final class Excerpt implements ReplayListener {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final ReplayListener listener;
  private boolean isRecording;
  private @Nullable World recorded;

  private Excerpt(ReplayListener listener) {
    this.listener = listener;
  }

  /**
   * Returns the recording of all that a transcript shows from one time to another.
   *
   * @param warnings is told of those of the replay
   */
  public static byte[] of(
      Playtest playtest, Edition edition, long from, long to, ReplayListener warnings) {
    Excerpt excerpt = new Excerpt(warnings);
    Replay replay = new Replay(playtest, edition, excerpt);
    replay.playUntil(from - PlaytestTime.GRAIN);
    excerpt.isRecording = true;
    excerpt.worldChanged(replay);
    replay.playUntil(to);
    excerpt.ending(replay);
    return excerpt.bytes.toByteArray();
  }

  @Override
  public void worldChanged(Replay replay) {
    if (isRecording && !replay.world().equals(recorded)) {
      recorded = replay.world();
      replay.startRecording();
    }
  }

  @Override
  public void ending(Replay replay) {
    bytes.writeBytes(replay.world().takeRecording());
  }

  @Override
  public void warned(long time, String warning) {
    listener.warned(time, warning);
  }
}
