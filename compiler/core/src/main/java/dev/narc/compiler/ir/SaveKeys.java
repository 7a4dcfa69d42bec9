package dev.narc.compiler.ir;

import dev.narc.runtime.core.table.ActionDigests;
import dev.narc.runtime.core.table.BranchIdentities.Identity;
import java.util.List;
import java.util.Map;

/**
 * What a save knows a branch by.
 *
 * @param actions one for each of its {@code ~} lines
 * @param former for each digest that its name, a line or an action had under an old name, the one
 *     it has now
 */
public record SaveKeys(
    Identity identity, List<ActionDigests.Action> actions, Map<Integer, Integer> former) {
  public static SaveKeys of(Identity identity) {
    return new SaveKeys(identity, List.of(), Map.of());
  }
}
