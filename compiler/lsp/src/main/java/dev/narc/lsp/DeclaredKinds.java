package dev.narc.lsp;

import dev.narc.compiler.ProjectSnapshot;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the values that some text may have. It reads the declarations as they are written, since a
 * project with a half-typed line has no checked form.
 */
record DeclaredKinds(ProjectSnapshot project) {
  /**
   * Returns the values of the kind of a point's subject, if it has one.
   *
   * @param isNear whether a signal is one whose parameters can be meant there
   */
  List<Declaration.KindValue> valuesAt(StoryPoint point, Predicate<String> isNear) {
    Stream<Name> types =
        point.argument() >= 0
            ? ofArgument(point.subject(), point.argument())
            : Stream.of(
                    ofVariable(point.subject()),
                    ofParameter(point.subject(), isNear),
                    ofAnswer(point.subject()))
                .flatMap(each -> each);
    Set<String> kinds = types.map(Name::key).collect(Collectors.toSet());
    return all(Declaration.TextKind.class)
        .filter(kind -> kinds.contains(kind.name().key()))
        .flatMap(kind -> kind.values().stream())
        .toList();
  }

  /** An owner that has no such variable of its own is taken for an actor. */
  private Stream<Name> ofVariable(String path) {
    int dot = path.indexOf('.');
    List<Declaration.Variable> named =
        all(Declaration.Variable.class)
            .filter(each -> each.member().key().equals(path.substring(dot + 1)))
            .toList();
    String written = path.substring(0, Math.max(0, dot));
    String owner =
        named.stream().anyMatch(each -> ownerOf(each).equals(written)) ? written : "actor";
    return named.stream()
        .filter(each -> ownerOf(each).equals(owner))
        .flatMap(each -> each.options().stream())
        .map(Option::name);
  }

  private static String ownerOf(Declaration.Variable variable) {
    Name owner = variable.owner();
    return owner == null ? "" : owner.key();
  }

  private Stream<Name> ofParameter(String name, Predicate<String> isNear) {
    return all(Declaration.Signals.class)
        .flatMap(each -> each.signatures().stream())
        .filter(signal -> isNear.test(signal.name().key()))
        .flatMap(signal -> signal.parameters().stream())
        .filter(parameter -> parameter.name().key().equals(name))
        .map(Declaration.Parameter::type);
  }

  private Stream<Name> ofAnswer(String query) {
    return all(Declaration.Query.class)
        .filter(each -> each.signature().name().key().equals(query))
        .map(Declaration.Query::result);
  }

  private Stream<Name> ofArgument(String function, int position) {
    return Stream.concat(
            all(Declaration.Query.class).map(Declaration.Query::signature),
            all(Declaration.Action.class).map(Declaration.Action::signature))
        .filter(each -> each.name().key().equals(function) && position < each.parameters().size())
        .map(each -> each.parameters().get(position).type());
  }

  private <T extends Declaration> Stream<T> all(Class<T> type) {
    return project.documents().values().stream()
        .flatMap(document -> document.declarations().stream())
        .filter(type::isInstance)
        .map(type::cast);
  }
}
