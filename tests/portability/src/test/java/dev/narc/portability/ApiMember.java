package dev.narc.portability;

import dev.narc.runtime.World;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A public method or a constant of the runtime's API.
 *
 * @param overload the types of its parameters in brackets if it shares its name, or else empty
 */
record ApiMember(String type, String name, String overload, boolean isConstant) {
  /** Returns them all but {@code toString}, which is only for logs. */
  static List<ApiMember> all() throws IOException, ClassNotFoundException {
    List<ApiMember> members = new ArrayList<>();
    Path sources = TestProjects.ROOT.resolve("runtime/core/src/main/java/dev/narc/runtime");
    try (Stream<Path> files = Files.list(sources)) {
      for (String file : files.map(path -> path.getFileName().toString()).sorted().toList()) {
        if (file.matches("\\w+\\.java")) {
          add(
              Class.forName(World.class.getPackageName() + "." + file.replace(".java", "")),
              members);
        }
      }
    }
    return members;
  }

  private static void add(Class<?> type, List<ApiMember> members) {
    if (!Modifier.isPublic(type.getModifiers())) {
      return;
    }
    if (type.isEnum()) {
      for (Object constant : type.getEnumConstants()) {
        members.add(new ApiMember(type.getSimpleName(), constant.toString(), "", true));
      }
      return;
    }
    List<Method> methods =
        Stream.of(type.getDeclaredMethods())
            .filter(method -> Modifier.isPublic(method.getModifiers()) && !method.isSynthetic())
            .filter(method -> !method.getName().equals("toString"))
            .toList();
    for (Method method : methods) {
      long namesakes =
          methods.stream().filter(each -> each.getName().equals(method.getName())).count();
      String overload = namesakes > 1 ? parameters(method) : "";
      members.add(new ApiMember(type.getSimpleName(), method.getName(), overload, false));
    }
    Stream.of(type.getDeclaredClasses()).forEach(nested -> add(nested, members));
  }

  private static String parameters(Method method) {
    return Stream.of(method.getParameterTypes())
        .map(Class::getSimpleName)
        .collect(Collectors.joining(",", "(", ")"));
  }

  /** Returns its name in {@code counterparts.txt}. */
  String key() {
    return type + "." + name + overload;
  }
}
