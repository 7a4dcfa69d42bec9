/**
 * Runs at build time. It gives TeaVM its stand-ins and data, and joins the result with the page's
 * scripts, libraries and samples into one file.
 */
@NullMarked
package dev.narc.playground.build;

import org.jspecify.annotations.NullMarked;
