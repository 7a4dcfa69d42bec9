package dev.narc.formats.translation;

import dev.narc.compiler.translation.Message;
import java.util.List;

/** What a file holds after an export: a unit for each message, and then those that have none. */
record Revision(List<Live> live, List<Unit> obsolete) {
  record Live(Message message, Unit unit) {}
}
