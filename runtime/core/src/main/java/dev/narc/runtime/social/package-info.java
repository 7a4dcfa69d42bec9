/**
 * Has actors try exchanges on each other. Time and the engine's requests come in through the {@link
 * dev.narc.runtime.social.Society}. Scripts go to the director, and questions to the player.
 *
 * <p>A {@code Round} finds what each of the {@code Company} wants most, and those {@code Volition}s
 * take turns as an {@code Encounter}, after which the {@code Triggers} run. The {@code Weigher}
 * sums weights for one pair, as the manual describes. A round gets the same sums from a {@code
 * Lineup}, which works out each test once for all of an actor's partners.
 */
@NullMarked
package dev.narc.runtime.social;

import org.jspecify.annotations.NullMarked;
