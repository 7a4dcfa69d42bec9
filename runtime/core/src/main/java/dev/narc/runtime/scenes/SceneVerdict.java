package dev.narc.runtime.scenes;

import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.scenes.PointTable.Scene;

/**
 * Whether a scene could play at a point. If not, the verdict is that on the casting that got
 * furthest.
 *
 * @param cast who would fill its roles, if it fits
 */
public record SceneVerdict(Scene scene, Verdict verdict, ArgumentValues cast) {}
