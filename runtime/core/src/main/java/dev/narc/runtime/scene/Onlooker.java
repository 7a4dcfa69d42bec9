package dev.narc.runtime.scene;

import java.util.List;

/** Is told why a point plays the scene that it does, or none. It must change nothing. */
public interface Onlooker {
  /** Comes when a scene starts, and when a visit first finds that none fits. */
  void considered(Spot spot, List<Prospect> prospects);
}
