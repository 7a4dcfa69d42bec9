/**
 * Plays talks. The engine's requests and the player's picks come in through the {@link
 * dev.narc.runtime.talks.TalksAddOn}. Scripts go to the scheduler, and fragments to the player.
 *
 * <p>A {@code PickMenu} holds what a node offers and makes a sentence of it, a {@code Mood} is the
 * character's emotions, and the {@code EyeContact} follows the player's eyes.
 */
@NullMarked
package dev.narc.runtime.talks;

import org.jspecify.annotations.NullMarked;
