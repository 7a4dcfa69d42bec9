package dev.narc.runtime.core.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Actors who are together. In their scene, it stands in for {@code me} as what tags are around. */
public interface SceneGroup {
  @Nullable Entity place();

  List<Entity> members();
}
