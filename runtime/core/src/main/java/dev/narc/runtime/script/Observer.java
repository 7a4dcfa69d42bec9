package dev.narc.runtime.script;

import dev.narc.runtime.speech.Explanation.Verdict;
import dev.narc.runtime.speech.Utterance;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.Signals.Raised;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Is told the reasons for what scripts do, as they do it. It must change nothing. */
public interface Observer {
  /** A signal for anyone was tried on an actor in earshot. Those that fit are outranked. */
  void auditioned(Occasion occasion, List<Verdict> verdicts);

  /** A signal has no {@code @on}. */
  void unanswered(Occasion occasion);

  /** A signal for anyone or everyone found nobody. */
  void unheard(Raised signal);

  /** A contest was held, among the follow-ups of a branch or, with -1, the responses. */
  void judged(Occasion occasion, Entity me, int parent, List<Verdict> verdicts);

  /** A line was filled in, or could not be. The concepts that it called have been explained. */
  void composed(Utterance said);

  /** A term failed when a branch marked {@code while} was checked again. A fate follows. */
  void doubted(int branch, int term);

  /** The rival is the run whose line is in the way, if there is one. */
  void befell(Run run, Fate fate, @Nullable Run rival);
}
