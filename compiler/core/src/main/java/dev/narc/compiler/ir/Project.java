package dev.narc.compiler.ir;

import dev.narc.runtime.table.Declarations;
import java.util.List;

/**
 * A whole checked project.
 *
 * @param definitions each after those that it uses
 * @param branches those of the concepts
 * @param hearing how far a voice carries, in metres
 */
public record Project(
    Declarations names,
    List<Definition> definitions,
    List<Branch> branches,
    List<Response> responses,
    double hearing) {
  /** A condition with a name. */
  public record Definition(String name, Expr condition) {}
}
