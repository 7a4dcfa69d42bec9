package dev.narc.formats.translation;

import dev.narc.compiler.translation.TranslatableText;
import java.util.List;

/**
 * What a file holds after an export: a unit for each message, and then the obsolete units, which
 * have no message.
 */
record RevisedUnits(List<Live> live, List<TranslationUnit> obsolete) {
  record Live(TranslatableText message, TranslationUnit unit) {}
}
