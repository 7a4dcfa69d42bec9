/**
 * Plays talks. The engine's requests and the player's picks come in through the {@link
 * dev.narc.runtime.talk.Talker}. Scripts go to the director, and fragments to the player.
 *
 * <p>A {@code Menu} holds what a node offers and makes a sentence of it, a {@code Mood} is the
 * character's emotions, and the {@code Gaze} follows the player's eyes.
 */
@NullMarked
package dev.narc.runtime.talk;

import org.jspecify.annotations.NullMarked;
