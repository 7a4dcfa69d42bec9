package dev.narc.csharp;

import javax.lang.model.element.TypeElement;

/** What all that is written for one file of Java shares. */
final class FileContext {
  final Program program;
  final Hierarchy hierarchy;
  final Names names;
  final Conversions conversions;

  /** The classes that stand for lambdas and anonymous classes, which come after the file's own. */
  final Output madeClasses = new Output();

  private int lambdas;

  FileContext(Program program, Hierarchy hierarchy, Names names) {
    this.program = program;
    this.hierarchy = hierarchy;
    this.names = names;
    this.conversions = new Conversions(program, names);
  }

  String nextLambdaName(TypeElement owner) {
    lambdas++;
    return names.of(owner) + "_Lambda" + lambdas;
  }
}
