package dev.narc.cli;

import dev.narc.cli.console.Console;
import dev.narc.cli.repl.Languages;
import dev.narc.cli.repl.Workspace;
import dev.narc.compiler.check.Plurals;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.Folder;
import dev.narc.compiler.translation.Packing;
import dev.narc.runtime.language.Pack;
import dev.narc.runtime.language.Translator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds a project's translations, and builds their packs. */
final class LanguageFiles implements Languages {
  static final String LABEL = "CODE[=FILE]";

  private final Path source;
  private final Set<Fault> allowed;
  private final Console console;

  /** The languages of {@code --lang}, by their codes in the usual spelling. */
  private final List<String> asked = new ArrayList<>();

  private final Map<String, Path> given = new HashMap<>();

  /** Each file that has been read, as it was then. */
  private final Map<Path, List<Object>> read = new HashMap<>();

  LanguageFiles(Path source, List<String> options, Set<Fault> allowed, Console console) {
    this.source = source;
    this.allowed = allowed;
    this.console = console;
    for (String option : options) {
      String[] halves = option.split("=", 2);
      String code = checked(halves[0]);
      if (asked.contains(code)) {
        throw new Failure(Failure.USAGE, "--lang " + code + " is given twice");
      }
      asked.add(code);
      if (halves.length == 2 && (code.equals(Packing.PSEUDO) || Projects.isCompiled(source))) {
        throw new Failure(Failure.USAGE, "--lang " + code + " takes no file here");
      } else if (halves.length == 2) {
        given.put(code, Path.of(halves[1]));
      }
    }
  }

  List<String> asked() {
    return asked;
  }

  private static String checked(String code) {
    if (code.equalsIgnoreCase(Packing.PSEUDO)) {
      return Packing.PSEUDO;
    }
    String usual = Locale.forLanguageTag(code.replace('_', '-')).toLanguageTag();
    if (!Plurals.knows(code) || usual.length() != code.length()) {
      throw new Failure(
          Failure.USAGE,
          "`"
              + code
              + "` is not the code of a language, as `fr`, `pt-BR` and `pseudo` are"
              + (code.contains(".") ? "; name a file like this: `--lang fr=" + code + "`" : ""));
    }
    return usual;
  }

  /** Returns where a pack goes: {@code game.fr.narc} beside {@code game.narc}. */
  static Path packBeside(Path tables, String code) {
    String name = String.valueOf(tables.getFileName()).replaceFirst("(?i)\\.narc$", "");
    return tables.resolveSibling(name + "." + code + ".narc");
  }

  /** Builds the pack of just that language. */
  Packing build(Project project, String code) {
    if (code.equals(Packing.PSEUDO)) {
      return Packing.pseudo(project);
    }
    Path file = fileOf(code).orElseThrow(() -> missing(code));
    read.put(file, Projects.fingerprint(file));
    return Packing.of(
        project, code, file.toString(), TranslationFiles.read(file, console), allowed);
  }

  /** Whether a translation has been edited since it was read. It says so once. */
  boolean takeChange() {
    Map<Path, List<Object>> before = Map.copyOf(read);
    read.replaceAll((file, then) -> Projects.fingerprint(file));
    return !read.equals(before);
  }

  @Override
  public Packs open(String code) {
    try {
      return code.equalsIgnoreCase(SOURCE)
          ? new Packs(List.of(), List.of())
          : serving(checked(code));
    } catch (Failure failure) {
      throw new Workspace.Refusal(String.valueOf(failure.getMessage()));
    }
  }

  /** Returns the packs of a language and of its parents. */
  Packs serving(String code) {
    List<String> lineage = Translator.lineage(code).stream().map(LanguageFiles::checked).toList();
    return Projects.isCompiled(source) ? loaded(lineage) : built(lineage);
  }

  private Packs loaded(List<String> lineage) {
    List<Pack> packs =
        lineage.stream()
            .map(code -> packBeside(source, code))
            .filter(Files::exists)
            .map(this::load)
            .toList();
    if (packs.isEmpty()) {
      throw new Failure(
          Failure.USAGE,
          "there is no " + packBeside(source, lineage.get(0)) + "; `narc compile --lang` makes it");
    }
    return new Packs(packs, List.of());
  }

  private Pack load(Path file) {
    read.put(file, Projects.fingerprint(file));
    return Projects.load(file, Pack::read);
  }

  private Packs built(List<String> lineage) {
    Project project =
        Projects.compile(source, allowed)
            .project()
            .orElseThrow(() -> new Failure(Failure.CONTENT, "the source has errors"));
    List<Packing> packings =
        lineage.stream()
            .filter(code -> code.equals(Packing.PSEUDO) || fileOf(code).isPresent())
            .map(code -> build(project, code))
            .toList();
    if (packings.isEmpty()
        && Collections.disjoint(
            Translator.lineage(lineage.get(0)), Translator.lineage(project.language()))) {
      throw missing(lineage.get(0));
    }
    return new Packs(
        packings.stream().flatMap(each -> each.pack().stream()).toList(),
        packings.stream().flatMap(each -> each.diagnostics().stream()).toList());
  }

  private static Failure missing(String code) {
    return new Failure(
        Failure.USAGE,
        "the project has no "
            + code
            + ".po, .xlf or .csv; name one with `--lang "
            + code
            + "=FILE`");
  }

  /** Returns the file that was given, or else the project's own that is named for the language. */
  private Optional<Path> fileOf(String code) {
    if (given.containsKey(code)) {
      return Optional.of(given.get(code));
    }
    List<Path> found =
        nearby().stream()
            .filter(TranslationFiles::hasKnownEnding)
            .filter(file -> isNamed(file, code))
            .sorted()
            .toList();
    if (found.size() > 1) {
      throw new Failure(
          Failure.USAGE,
          "both "
              + found.get(0)
              + " and "
              + found.get(1)
              + " are in `"
              + code
              + "`; name one with `--lang "
              + code
              + "=FILE`");
    }
    return found.stream().findFirst();
  }

  private static boolean isNamed(Path file, String code) {
    return String.valueOf(file.getFileName())
        .replaceFirst("\\.[^.]*$", "")
        .replace('_', '-')
        .equalsIgnoreCase(code);
  }

  /** Returns the files in the project's folder, or beside its one file. */
  private List<Path> nearby() {
    try {
      if (Files.isDirectory(source)) {
        return Folder.list(source, "").stream().map(Folder.Entry::path).toList();
      }
      try (Stream<Path> beside = Files.list(source.resolveSibling("."))) {
        return beside.map(Path::normalize).toList();
      }
    } catch (IOException e) {
      throw Failure.reading(source, e);
    }
  }
}
