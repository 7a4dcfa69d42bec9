package dev.narc.runtime.social;

import dev.narc.runtime.social.Subtotal.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns scales into {@link BatchSum}s. Each scale is split into its subtotals once. */
final class SumCompiler {
  private static final int MOST_PENALTIES = 8;

  private record SplitScale(List<Subtotal> subtotals, List<Term> penalties) {}

  private final List<List<SocialTable.Weight>> scales;
  private final BatchCompiler compiler;

  /** The scales by their numbers, or by the complements of those where there is a third role. */
  private final Map<Integer, SplitScale> split = new HashMap<>();

  SumCompiler(SocialTable table, BatchCompiler compiler) {
    this.scales = table.scales();
    this.compiler = compiler;
  }

  BatchSum sum(List<Integer> numbers, boolean about) {
    List<Subtotal> subtotals = new ArrayList<>();
    List<Term> penalties = new ArrayList<>();
    for (int number : numbers) {
      SplitScale scale =
          split.computeIfAbsent(about ? ~number : number, unused -> split(number, about));
      subtotals.addAll(scale.subtotals);
      penalties.addAll(scale.penalties);
    }
    return new BatchSum(
        stage(subtotals, RolesRead.NONE),
        stage(subtotals, RolesRead.YOU),
        stage(subtotals, RolesRead.THEM),
        stage(subtotals, RolesRead.YOU | RolesRead.THEM),
        stage(subtotals, RolesRead.TOTAL),
        heaviest(penalties, RolesRead.NONE),
        heaviest(penalties, RolesRead.YOU));
  }

  /** A stage has a subtotal for the weights that can raise a sum, and one for those that cannot. */
  private SplitScale split(int scale, boolean about) {
    Map<Integer, List<Term>> groups = new LinkedHashMap<>();
    List<Term> penalties = new ArrayList<>();
    for (SocialTable.Weight weight : scales.get(scale)) {
      BatchNode amount = compiler.amount(weight.amount(), about);
      Term term = new Term(amount, compiler.condition(weight.tests(), about));
      int stage = stageOf(term.reads());
      boolean raises = stage == RolesRead.NONE || term.most() > 0;
      groups.computeIfAbsent(raises ? stage : ~stage, unused -> new ArrayList<>()).add(term);
      if (amount.range().most() < 0) {
        penalties.add(term);
      }
    }
    List<Subtotal> subtotals = new ArrayList<>();
    groups.values().forEach(terms -> subtotals.add(new Subtotal(compiler.batch(), terms)));
    List<Term> heaviest = heaviest(penalties, RolesRead.NONE);
    heaviest.addAll(heaviest(penalties, RolesRead.YOU));
    return new SplitScale(subtotals, heaviest);
  }

  private static int stageOf(int reads) {
    return (reads & RolesRead.TOTAL) != 0 ? RolesRead.TOTAL : reads & ~RolesRead.ME;
  }

  private static SumStage stage(List<Subtotal> subtotals, int stage) {
    List<Subtotal> found = new ArrayList<>(subtotals);
    found.removeIf(subtotal -> stageOf(subtotal.node.reads) != stage);
    return new SumStage(found);
  }

  private static List<Term> heaviest(List<Term> penalties, int stage) {
    List<Term> found = new ArrayList<>(penalties);
    found.removeIf(term -> stageOf(term.reads()) != stage);
    found.sort(Comparator.comparingDouble(term -> term.amount().range().most()));
    return new ArrayList<>(found.subList(0, Math.min(found.size(), MOST_PENALTIES)));
  }
}
