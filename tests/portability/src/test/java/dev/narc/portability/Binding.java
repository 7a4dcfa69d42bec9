package dev.narc.portability;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Another language's API: how it spells Java's names, and how to read from its text which names it
 * declares. A member is named {@code type.member}.
 */
enum Binding {
  JAVASCRIPT("runtime/js/src/main/npm/index.d.ts") {
    @Override
    String member(String type, String name) {
      return type + "." + name;
    }

    @Override
    String constant(String type, String name) {
      return '"' + name.toLowerCase(Locale.ROOT).replace('_', '-') + '"';
    }

    /** The interfaces that are not exported are the parts of an event. */
    @Override
    Set<String> declared(String code) {
      Set<String> names = new HashSet<>();
      all("\"[a-z-]+\"", code).forEach(constant -> names.add(constant.group()));
      for (MatchResult type : all("(?ms)^([a-z ]*(?:class|interface)) (\\w+)(.*?)^}", code)) {
        String owner = type.group(1).equals("interface") ? "Event" : type.group(2);
        all("(?m)^  (?:static |readonly )?(\\w+)[?(<:]", type.group(3))
            .forEach(member -> names.add(member(owner, member.group(1))));
      }
      all("(?m)^export function (\\w+)", code).forEach(function -> names.add(function.group(1)));
      return names;
    }
  },

  C("runtime/native/src/main/c/narc.h") {
    @Override
    String type(String name) {
      return "narc_" + snakeCase(name);
    }

    @Override
    String member(String type, String name) {
      return type + "." + snakeCase(name);
    }

    @Override
    String constant(String type, String name) {
      return "NARC_" + name;
    }

    /** A function counts as a member of each type among its parameters. */
    @Override
    Set<String> declared(String code) {
      Set<String> names = new HashSet<>();
      all("(NARC_\\w+) =", code).forEach(constant -> names.add(constant.group(1)));
      for (MatchResult function :
          all("(?m)^(?:NARC_API|static inline) [^(]*\\bnarc_(\\w+)\\(([^)]*)\\)", code)) {
        names.add("narc_" + function.group(1));
        all("narc_\\w+", function.group(2))
            .forEach(type -> names.add(member(type.group(), function.group(1))));
      }
      for (MatchResult struct : all("typedef struct (\\w+) \\{([^}]*)}", code)) {
        all("(\\w+)[,;]", struct.group(2))
            .forEach(field -> names.add(member(struct.group(1), field.group(1))));
      }
      return names;
    }
  },

  C_SHARP("runtime/csharp/src/main/csharp/Api") {
    @Override
    String member(String type, String name) {
      return type + "." + Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    @Override
    String constant(String type, String name) {
      return member(
          type,
          Pattern.compile("_(.)")
              .matcher(name.toLowerCase(Locale.ROOT))
              .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT)));
    }

    /** A member belongs to the last type that was declared one level of indentation out. */
    @Override
    Set<String> declared(String code) {
      Set<String> names = new HashSet<>();
      for (MatchResult type : all("public enum (\\w+)\\s*\\{([^}]*)}", code)) {
        all("[A-Z]\\w*", type.group(2))
            .forEach(constant -> names.add(member(type.group(1), constant.group())));
      }
      Map<Integer, String> owners = new HashMap<>();
      for (String line : code.lines().toList()) {
        int indentation = line.length() - line.stripLeading().length();
        Matcher type = Pattern.compile("\\b(?:class|struct) (\\w+)").matcher(line);
        Matcher member = Pattern.compile("^ *public .*?(\\w+)(?:\\(| \\{| =>|$)").matcher(line);
        if (type.find()) {
          owners.put(indentation + 4, type.group(1));
        } else if (member.find()) {
          names.add(member(owners.get(indentation), member.group(1)));
        }
      }
      return names;
    }
  };

  private final String path;

  Binding(String path) {
    this.path = path;
  }

  /** Returns the text of its declarations, from a file or a folder, without their comments. */
  String code() throws IOException {
    StringBuilder code = new StringBuilder();
    try (Stream<Path> files = Files.walk(TestProjects.ROOT.resolve(path))) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        code.append(Files.readString(file));
      }
    }
    return code.toString().replaceAll("(?s)/\\*.*?\\*/|//[^\\n]*", "");
  }

  String type(String name) {
    return name;
  }

  abstract String member(String type, String name);

  abstract String constant(String type, String name);

  abstract Set<String> declared(String code);

  private static List<MatchResult> all(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }

  private static String snakeCase(String name) {
    return name.replaceAll("(?<=.)[A-Z]", "_$0").toLowerCase(Locale.ROOT);
  }
}
