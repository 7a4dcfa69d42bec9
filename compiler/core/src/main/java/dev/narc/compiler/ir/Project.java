package dev.narc.compiler.ir;

import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Points;
import java.util.List;

/**
 * A whole checked project.
 *
 * @param definitions each after those that it uses
 * @param branches those of the concepts and the picks
 * @param responses all scripts but the scenes
 */
public record Project(
    Declarations names,
    List<Definition> definitions,
    List<Branch> branches,
    List<Response> responses,
    List<Scene> scenes,
    List<Points.Kind> points,
    Society society,
    Conversations conversations,
    Distances distances) {
  /**
   * In metres: how far a voice carries, how far an actor goes for a slot, and how near it must
   * come.
   */
  public record Distances(double hearing, double reach, double arrival) {}

  /** A condition with a name. */
  public record Definition(String name, Expr condition) {}
}
