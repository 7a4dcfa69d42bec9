package dev.narc.runtime.scene;

import dev.narc.runtime.speech.Verdict;
import dev.narc.runtime.state.Tuple;
import dev.narc.runtime.table.Points.Scene;

/**
 * Whether a scene could play at a point. If not, the verdict is that on the casting that got
 * furthest.
 *
 * @param cast who would fill its roles, if it fits
 */
public record Prospect(Scene scene, Verdict verdict, Tuple cast) {}
