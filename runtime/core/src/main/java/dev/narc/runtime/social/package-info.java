/**
 * Has actors try exchanges on each other. Time and the engine's requests come in through the {@link
 * dev.narc.runtime.social.SocialAddOn}. Scripts go to the scheduler, and questions to the player.
 *
 * <p>A {@code VolitionRound} finds what each of the {@code ActorsTogether} wants most, and those
 * {@code Volition}s take turns as a {@code RunningExchange}, after which the {@code Triggers} run.
 * The {@code ExchangeWeigher} sums weights for one pair, as the manual describes. A round gets the
 * same sums from a {@code BatchEvaluator}, which works out each test once for all of an actor's
 * partners.
 */
@NullMarked
package dev.narc.runtime.social;

import org.jspecify.annotations.NullMarked;
