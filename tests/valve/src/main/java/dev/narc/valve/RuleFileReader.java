package dev.narc.valve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads well-formed rule files, a line at a time, for all that bears on which rule wins. */
public final class RuleFileReader {
  private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|[{}]|[^\\s{}]+");

  private final Map<String, Path> files = new HashMap<>();
  private final Map<String, String> enumerations = new HashMap<>();
  private final Map<String, Criterion> criteria = new HashMap<>();
  private final Set<String> responses = new HashSet<>();
  private final List<Rule> rules = new ArrayList<>();

  private RuleFileReader() {}

  /** Returns the rules that an entry in {@code scripts/talker} leads to. */
  public static List<Rule> read(Path entry) throws IOException {
    RuleFileReader reader = new RuleFileReader();
    Path scripts = entry.resolveSibling("..").normalize();
    try (Stream<Path> all = Files.walk(scripts)) {
      all.forEach(
          file ->
              reader.files.put(
                  lower(scripts.relativize(file).toString().replace('\\', '/')), file));
    }
    reader.include(entry);
    return reader.rules;
  }

  private void include(Path file) throws IOException {
    List<List<String>> lines =
        Files.readAllLines(file, ISO_8859_1).stream().map(RuleFileReader::words).toList();
    for (int at = 0; at < lines.size(); at++) {
      List<String> line = lines.get(at);
      String name = line.size() < 2 ? "" : lower(line.get(1));
      int top = at;
      String keyword = line.isEmpty() ? "" : lower(line.get(0));
      if (keyword.equals("criterion")) {
        criteria.putIfAbsent(name, criterion(line.subList(2, line.size())));
      } else if (keyword.equals("#include")) {
        Path included = files.remove(name);
        if (included != null) {
          include(included);
        }
      } else if (!keyword.isEmpty()) {
        boolean braced =
            lines.subList(at + 1, lines.size()).stream()
                .filter(each -> !each.isEmpty())
                .findFirst()
                .orElse(line)
                .equals(List.of("{"));
        while (braced && !lines.get(at).contains("}")) {
          at++;
        }
        List<List<String>> body =
            lines.subList(top, at).stream().filter(each -> !each.isEmpty()).skip(2).toList();
        switch (keyword) {
          case "rule" -> addRule(lower(String.valueOf(file.getFileName())) + ":" + (top + 1), body);
          case "response" -> responses.add(name);
          default ->
              body.forEach(
                  each ->
                      enumerations.put("[" + name + "::" + lower(each.get(0)) + "]", each.get(1)));
        }
      }
    }
  }

  private void addRule(String position, List<List<String>> body) {
    List<Criterion> tests = new ArrayList<>();
    double forceWeight = Double.NaN;
    boolean defined = true;
    for (List<String> line : body) {
      List<String> names = line.stream().skip(1).map(RuleFileReader::lower).toList();
      switch (lower(line.get(0))) {
        case "criteria", "criterion" -> {
          defined &= criteria.keySet().containsAll(names);
          names.stream().map(criteria::get).forEach(tests::add);
        }
        case "response" -> defined &= responses.containsAll(names);
        case "forceweight" -> forceWeight = Criterion.atof(line.get(1));
        case "matchonce", "applycontext", "applycontexttoworld" -> {}
        default -> tests.add(criterion(line));
      }
    }
    if (defined) {
      rules.add(new Rule(position, tests, forceWeight));
    }
  }

  private Criterion criterion(List<String> words) {
    List<String> lowered = words.stream().map(RuleFileReader::lower).toList();
    int weightAt = lowered.lastIndexOf("weight");
    double weight = weightAt < 2 ? 1 : Criterion.atof(words.get(weightAt + 1));
    boolean required = lowered.contains("required");
    if (words.get(0).equals("{")) {
      List<Criterion> members =
          lowered.stream()
              .limit(words.indexOf("}"))
              .map(criteria::get)
              .filter(Objects::nonNull)
              .toList();
      return new Criterion("", List.of(), members, weight, required);
    }
    List<Criterion.Comparison> comparisons =
        Stream.of(words.get(1).split(",", -1))
            .map(part -> Criterion.Comparison.of(part, enumerations))
            .toList();
    return new Criterion(lowered.get(0), comparisons, List.of(), weight, required);
  }

  private static List<String> words(String line) {
    return WORD.matcher(line.split("//", 2)[0])
        .results()
        .map(word -> word.group().replace("\"", ""))
        .toList();
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
