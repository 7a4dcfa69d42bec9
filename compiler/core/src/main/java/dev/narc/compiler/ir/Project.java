package dev.narc.compiler.ir;

import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.scenes.PointTable;
import java.util.List;
import java.util.Map;

/**
 * A whole checked project.
 *
 * @param language the tag of the one that it is written in
 * @param definitions each after those that it uses
 * @param branches those of the concepts and the picks
 * @param responses all scripts but the scenes
 * @param styles those that it declares
 */
public record Project(
    String language,
    Declarations names,
    List<Definition> definitions,
    List<Branch> branches,
    List<Response> responses,
    List<Scene> scenes,
    List<PointTable.Kind> points,
    SocialRules socialRules,
    Talks talks,
    Voicing voicing,
    Distances distances,
    List<Renames.Rename> renames,
    List<String> styles,
    Origins origins) {
  /**
   * Where each name of five kinds was declared, or else first used. Built-in ones have no place.
   */
  public record Origins(
      Map<String, Span> tags,
      Map<String, Span> variables,
      Map<String, Span> signals,
      Map<String, Span> actors,
      Map<String, Span> places) {}

  /**
   * In metres: how far a voice carries, how far an actor goes for a slot, and how near it must
   * come.
   */
  public record Distances(double hearing, double reach, double arrival) {}

  /** A condition with a name. */
  public record Definition(String name, Expr condition) {}
}
