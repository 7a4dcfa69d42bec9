package dev.narc.runtime.scene;

import dev.narc.runtime.speech.Trace;
import dev.narc.runtime.table.Points;
import org.jspecify.annotations.Nullable;

/** Tells the trace that a point starts a scene, or with null that a visit first finds none. */
public record SceneChoice(Spot spot, Points.@Nullable Scene scene) implements Trace.Report {}
