/** Puts a project in the playground's page, which the module {@code compiler/playground} builds. */
@NullMarked
package dev.narc.cli.playground;

import org.jspecify.annotations.NullMarked;
