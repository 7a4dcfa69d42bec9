package dev.narc.compiler.check.block;

import dev.narc.compiler.check.option.PinnedId;
import dev.narc.compiler.check.resolve.Findings;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Scene;
import dev.narc.compiler.ir.SocialRules;
import dev.narc.compiler.ir.Talks;
import dev.narc.compiler.syntax.Name;
import java.util.List;

/**
 * All that checking a block gives. Nothing else is changed by the check, so this can be kept and
 * used again.
 *
 * @param branches those of concepts and picks
 * @param triggersAbout the headers of the triggers that have a third role
 * @param calls each call of a concept, if the block is a concept's
 * @param repeats for each of its lines, how many lines are identical to it
 */
public record CheckedBlock(
    List<Branch> branches,
    List<Response> responses,
    List<Scene> scenes,
    List<Branch> triggersAbout,
    List<Call> calls,
    List<Branch.Line> lines,
    List<PinnedId> pinnedLines,
    List<PinnedId> pinnedBranches,
    List<Repeats> repeats,
    Findings findings) {
  /** A call of one concept by another. */
  public record Call(String caller, Name called) {}

  /** How many lines of one first hash are above the block, and how many with the block's own. */
  public record Repeats(Long hash, int above, int total) {}

  /** What exchanges and talks give. Each spans several blocks, so they are checked together. */
  public record Social(SocialRules socialRules, List<Talks.Talk> talks, CheckedBlock blocks) {}
}
