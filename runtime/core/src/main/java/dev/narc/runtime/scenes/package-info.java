/**
 * Fills points with idle actors, and plays scenes there. Points, routes and positions come in
 * through the {@link dev.narc.runtime.scenes.ScenesAddOn}. Orders to walk and to animate go out,
 * and scenes go to the scheduler as scripts.
 *
 * <p>The {@code IdleDispatcher} decides where each {@code IdleActor} goes, {@code PointVisits}
 * which points a listener can hear, and {@code SceneCaster} which scene fits there and with whom.
 * Nothing is scanned each frame: a change puts what it bears on into a queue, and neighbours are
 * found in a {@code SpatialGrid}. Every choice breaks its ties by age, so none depends on the order
 * of a grid's buckets.
 *
 * <p>{@code SceneChanges} and {@code FailedScenes} say which scenes are worth trying again, and
 * {@code CastSearch} finds the cast of one. They only spare work: a point plays what trying every
 * order of its occupants after every change would give.
 */
@NullMarked
package dev.narc.runtime.scenes;

import org.jspecify.annotations.NullMarked;
