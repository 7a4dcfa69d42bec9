/**
 * What an add-on implements, and what add-ons share. An add-on may also call the core. It never
 * names another add-on, and learns what one has an actor doing from the {@link
 * dev.narc.runtime.addon.Presence}.
 */
@NullMarked
package dev.narc.runtime.addon;

import org.jspecify.annotations.NullMarked;
