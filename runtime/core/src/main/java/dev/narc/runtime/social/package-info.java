/**
 * Has actors try exchanges on each other. Time and the engine's requests come in through the {@link
 * dev.narc.runtime.social.SocialAddOn}. Scripts go to the scheduler, and questions to the player.
 *
 * <p>A {@code VolitionRound} finds what each of the {@code ActorsTogether} wants most, and those
 * {@code Volition}s take turns as a {@code RunningExchange}, after which the {@code Triggers} run.
 * The {@code ExchangeWeigher} sums weights for one pair, as the manual describes.
 *
 * <p>Rounds, {@code Goals} and triggers get the same results from {@code BatchNode}s, which work
 * out each test once for many actors, and only for those who can still matter. No value is kept
 * from one round or check to the next, so nothing has to watch for writes, and the work that the
 * {@code WorkAllowance} limits is the same in a world that has been restored.
 */
@NullMarked
package dev.narc.runtime.social;

import org.jspecify.annotations.NullMarked;
