/**
 * Builds language packs. The typed program and a language's translations come in, and diagnostics
 * and a pack go out. It knows no file format: a {@code TranslatableText} is what any of them gives
 * a translator, and a {@code Translation} what any of them brings back.
 */
@NullMarked
package dev.narc.compiler.translation;

import org.jspecify.annotations.NullMarked;
