package dev.narc.compiler.check.incremental;

import dev.narc.compiler.check.block.BlockChecker;
import dev.narc.compiler.check.block.CheckedBlock;
import dev.narc.compiler.check.resolve.Findings;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.DiagnosticLimit;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.syntax.Document.Block;
import java.util.Collections;
import java.util.HashMap;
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
 * used again. Exchanges and talks are not kept, since their blocks are checked together.
 *
 * <p>Nor are results with errors, since their hints can name any place. The exception is a file
 * with more errors than are shown, such as a stray log, which would slow every edit. Its results
 * are all kept, with hints that may grow old, until it or the meaning of a name in it changes.
 */
public final class CheckCache {
  /** All that looking a name up in one table can tell. */
  private record Meaning(String name, int table, @Nullable Object value, boolean hasSpan) {}

  private IdentityHashMap<Block, CheckedBlock> results = new IdentityHashMap<>();
  private Set<Meaning> meanings = Set.of();

  /** What every block depends on without looking it up by name. */
  private List<Object> premises = List.of();

  /** The results of the files that have more errors than are shown. */
  private IdentityHashMap<Block, CheckedBlock> ofBrokenFiles = new IdentityHashMap<>();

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
    if (newPremises.equals(premises)
        && ofBrokenFiles.values().stream().noneMatch(result -> usesAny(result, changed))) {
      old.putAll(ofBrokenFiles);
    }
    premises = newPremises;
    meanings = newMeanings;
    results = new IdentityHashMap<>();
    reused = 0;
    Map<SourceFile, IdentityHashMap<Block, CheckedBlock>> unkept = new HashMap<>();
    for (Block block : blocks) {
      CheckedBlock result = old.get(block);
      if (result != null && stillHolds(result, changed, input.linesAbove())) {
        reused++;
      } else {
        result = BlockChecker.check(block, input);
      }
      if (isWorthKeeping(result.findings())) {
        results.put(block, result);
      } else {
        SourceFile file = block.opener().span().line().file();
        unkept.computeIfAbsent(file, unused -> new IdentityHashMap<>()).put(block, result);
      }
      onResult.accept(result);
    }
    ofBrokenFiles = new IdentityHashMap<>();
    unkept.values().stream().filter(CheckCache::hasUnshownErrors).forEach(ofBrokenFiles::putAll);
  }

  private static boolean hasUnshownErrors(Map<Block, CheckedBlock> ofFile) {
    return ofFile.values().stream()
            .flatMap(result -> result.findings().diagnostics().stream())
            .filter(Diagnostic::isError)
            .count()
        > DiagnosticLimit.PER_FILE;
  }

  private static boolean stillHolds(
      CheckedBlock result, Set<String> changed, Map<Long, Integer> linesAbove) {
    for (CheckedBlock.Repeats lines : result.repeats()) {
      if (linesAbove.getOrDefault(lines.hash(), 0) != lines.above()) {
        return false;
      }
    }
    return !usesAny(result, changed);
  }

  private static boolean usesAny(CheckedBlock result, Set<String> names) {
    return !names.isEmpty() && !Collections.disjoint(result.findings().namesUsed(), names);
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
