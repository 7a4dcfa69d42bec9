package dev.narc.compiler.check.incremental;

import dev.narc.compiler.check.block.BlockChecker;
import dev.narc.compiler.check.block.CheckedBlock;
import dev.narc.compiler.check.resolve.Findings;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.syntax.Document.Block;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the results of a project's last check, to spare the next one most of its work.
 *
 * <p>Declarations are always gathered afresh, and compared with the last ones name by name. A block
 * that has not been parsed again, that used no name whose meaning has changed, and that has as many
 * identical lines above it as before, would check just as it did, so its {@link CheckedBlock} is
 * used again. Results with errors are never kept, since their hints can name any place, and nor are
 * exchanges and talks, whose blocks are checked together.
 */
public final class CheckCache {
  /** All that looking a name up in one table can tell. */
  private record Meaning(String name, int table, @Nullable Object value, boolean hasSpan) {}

  private IdentityHashMap<Block, CheckedBlock> results = new IdentityHashMap<>();
  private Set<Meaning> meanings = Set.of();

  /** What every block depends on without looking it up by name. */
  private List<Object> premises = List.of();

  private int reused;

  /** Returns how many blocks the last check did not have to check. */
  public int reused() {
    return reused;
  }

  /** Hands on each block's result in order, from the last check if it still holds. */
  public void checkAll(
      List<Block> blocks, BlockChecker.Input input, Consumer<CheckedBlock> onResult) {
    Symbols symbols = input.project().symbols;
    List<Object> newPremises = List.of(symbols.closed, symbols.hasThirdRoles(), input.settings());
    IdentityHashMap<Block, CheckedBlock> old =
        newPremises.equals(premises) ? results : new IdentityHashMap<>();
    Set<Meaning> newMeanings = meanings(symbols);
    Set<String> changed = new HashSet<>();
    for (Meaning each : Stream.concat(meanings.stream(), newMeanings.stream()).toList()) {
      if (meanings.contains(each) != newMeanings.contains(each)) {
        changed.add(each.name);
      }
    }
    premises = newPremises;
    meanings = newMeanings;
    results = new IdentityHashMap<>();
    reused = 0;
    for (Block block : blocks) {
      CheckedBlock result = old.get(block);
      if (result != null && stillHolds(result, changed, input.linesAbove())) {
        reused++;
      } else {
        result = BlockChecker.check(block, input);
      }
      if (isWorthKeeping(result.findings())) {
        results.put(block, result);
      }
      onResult.accept(result);
    }
  }

  private static boolean stillHolds(
      CheckedBlock result, Set<String> changed, Map<Long, Integer> linesAbove) {
    for (CheckedBlock.Repeats lines : result.repeats()) {
      if (linesAbove.getOrDefault(lines.hash(), 0) != lines.above()) {
        return false;
      }
    }
    return changed.isEmpty() || Collections.disjoint(changed, result.findings().namesUsed());
  }

  private static boolean isWorthKeeping(Findings findings) {
    return !findings.namesUsed().contains(Findings.WHOLE_PROJECT)
        && findings.diagnostics().stream().noneMatch(Diagnostic::isError);
  }

  private static Set<Meaning> meanings(Symbols symbols) {
    Set<Meaning> meanings = new HashSet<>();
    for (int i = 0; i < symbols.tables().size(); i++) {
      NameTable<?> table = symbols.tables().get(i);
      for (String name : table.names()) {
        meanings.add(new Meaning(name, i, table.get(name), table.span(name) != null));
      }
    }
    return meanings;
  }
}
