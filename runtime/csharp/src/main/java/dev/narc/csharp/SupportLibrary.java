package dev.narc.csharp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names that the hand-written C# declares, which are all that may be used of the JDK. */
final class SupportLibrary {
  private static final Pattern TYPE =
      Pattern.compile("^    (?:\\w+ )*(?:class|interface) (\\w+)(?: : (\\w+))?");
  private static final Pattern MEMBER =
      Pattern.compile("^        (?! |//)[^=(]*?(\\w+)(?:<\\w+>)?(?:\\(| =|;)");

  private final Map<String, Set<String>> members = new HashMap<>();
  private final Map<String, String> bases = new HashMap<>();

  /** Reads declarations by their indentation: a type's is four spaces, and a member's eight. */
  SupportLibrary(List<Path> files) throws IOException {
    for (Path file : files) {
      Set<String> current = new HashSet<>();
      for (String line : Files.readAllLines(file)) {
        Matcher type = TYPE.matcher(line);
        Matcher member = MEMBER.matcher(line);
        if (type.find()) {
          current = members.computeIfAbsent(type.group(1), unused -> new HashSet<>());
          bases.putIfAbsent(type.group(1), type.group(2));
        } else if (member.find()) {
          current.add(member.group(1));
        }
      }
    }
  }

  boolean has(String type) {
    return members.containsKey(type);
  }

  boolean has(String type, String member) {
    String base = bases.get(type);
    return members.getOrDefault(type, Set.of()).contains(member)
        || (base != null && has(base, member));
  }
}
