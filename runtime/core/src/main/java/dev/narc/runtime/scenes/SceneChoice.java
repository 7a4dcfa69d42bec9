package dev.narc.runtime.scenes;

import dev.narc.runtime.core.choose.Trace;
import org.jspecify.annotations.Nullable;

/** Tells the trace that a point starts a scene, or with null that a visit first finds none. */
public record SceneChoice(PlacedPoint point, PointTable.@Nullable Scene scene)
    implements Trace.Report {}
