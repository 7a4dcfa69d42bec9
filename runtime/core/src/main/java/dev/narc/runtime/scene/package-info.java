/**
 * Fills points with idle actors, and plays scenes there. Points, routes and positions come in
 * through the {@link dev.narc.runtime.scene.Town}. Orders to walk and to animate go out, and scenes
 * go to the director as scripts.
 *
 * <p>The {@code Crowd} decides where each {@code Walker} goes, {@code Visits} which points the
 * player can hear, and {@code Auditions} which scene fits there and with whom. Nothing is scanned
 * each frame: a change puts what it bears on into a queue, and neighbours are found in a {@code
 * Grid}. Every choice breaks its ties by age, so none depends on the order of a grid's buckets.
 */
@NullMarked
package dev.narc.runtime.scene;

import org.jspecify.annotations.NullMarked;
