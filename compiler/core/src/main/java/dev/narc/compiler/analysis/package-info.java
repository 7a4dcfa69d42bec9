/**
 * Finds content that is valid but can never play. The typed program comes in, and warnings go out.
 * What it cannot decide counts as possible, so it never warns falsely.
 */
@NullMarked
package dev.narc.compiler.analysis;

import org.jspecify.annotations.NullMarked;
