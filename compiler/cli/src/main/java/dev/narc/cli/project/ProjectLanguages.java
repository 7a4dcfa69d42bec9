package dev.narc.cli.project;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.files.InputFile;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.language.Language;
import dev.narc.compiler.session.PackSource;
import dev.narc.compiler.session.Workspace;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.translation.PackResult;
import dev.narc.formats.translation.TranslationFormat;
import dev.narc.runtime.languages.PackFile;
import dev.narc.runtime.languages.ServedLanguages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds a project's translations and builds their language packs or, for compiled tables, loads the
 * packs beside them.
 */
public final class ProjectLanguages implements PackSource {
  public static final String LABEL = "CODE[=FILE]";

  private final Path source;
  private final Set<Fault> allowed;

  /** The languages of {@code --lang}, by their codes in the usual spelling. */
  private final List<String> asked = new ArrayList<>();

  private final Map<String, Path> given = new HashMap<>();

  /** The fingerprint of each file that has been read, from when it was read. */
  private final Map<Path, List<Object>> read = new HashMap<>();

  public ProjectLanguages(Path source, List<String> options, Set<Fault> allowed) {
    this.source = source;
    this.allowed = allowed;
    for (String option : options) {
      String[] halves = option.split("=", 2);
      String code = checked(halves[0]);
      if (asked.contains(code)) {
        throw new CommandFailure(CommandFailure.USAGE, "--lang " + code + " is given twice");
      }
      asked.add(code);
      if (halves.length == 2
          && (code.equals(PackResult.PSEUDO) || ProjectLoader.isCompiled(source))) {
        throw new CommandFailure(CommandFailure.USAGE, "--lang " + code + " takes no file here");
      } else if (halves.length == 2) {
        given.put(code, Path.of(halves[1]));
      }
    }
  }

  public List<String> asked() {
    return asked;
  }

  private static String checked(String code) {
    if (code.equalsIgnoreCase(PackResult.PSEUDO)) {
      return PackResult.PSEUDO;
    }
    return Language.of(code)
        .orElseThrow(
            () ->
                new CommandFailure(
                    CommandFailure.USAGE,
                    ("`"
                            + code
                            + "` is not the code of a language, as `fr`, `pt-BR` and `pseudo` are")
                        + (code.contains(".")
                            ? "; name a file like this: `--lang fr=" + code + "`"
                            : "")))
        .tag();
  }

  /** Returns where a pack goes: {@code game.fr.narc} beside {@code game.narc}. */
  public static Path packBeside(Path tables, String code) {
    String name = String.valueOf(tables.getFileName()).replaceFirst("(?i)\\.narc$", "");
    return tables.resolveSibling(name + "." + code + ".narc");
  }

  /** Builds the pack of one language, without those that it falls back on. */
  public PackResult build(Project project, String code) {
    if (code.equals(PackResult.PSEUDO)) {
      return PackResult.pseudo(project);
    }
    Path file = fileOf(code).orElseThrow(() -> missing(code));
    read.put(file, ProjectLoader.fingerprint(file));
    return TranslationPacker.pack(project, code, file, allowed);
  }

  /** Whether a translation has been edited since it was read or since the last call. */
  public boolean takeChange() {
    Map<Path, List<Object>> before = Map.copyOf(read);
    read.replaceAll((file, then) -> ProjectLoader.fingerprint(file));
    return !read.equals(before);
  }

  @Override
  public Packs open(String code) {
    try {
      return code.equalsIgnoreCase(SOURCE)
          ? new Packs(List.of(), List.of())
          : serving(checked(code));
    } catch (CommandFailure failure) {
      throw new Workspace.Refusal(String.valueOf(failure.getMessage()));
    }
  }

  /** Returns the packs of a language, and of those that it falls back on. */
  public Packs serving(String code) {
    return ProjectLoader.isCompiled(source) ? loaded(code) : built(code);
  }

  private Packs loaded(String code) {
    List<PackFile> packs =
        nearby().stream()
            .filter(file -> isPackOfUse(file, code))
            .map(this::load)
            .filter(pack -> pack.served().rank(ServedLanguages.key(code)) > 0)
            .toList();
    if (packs.isEmpty()) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          "there is no " + packBeside(source, code) + "; `narc compile --lang` makes it");
    }
    return new Packs(packs, List.of());
  }

  /**
   * Whether a file's name is that of a pack that serves a language. The file is not opened, so a
   * damaged pack of another language does no harm.
   */
  private boolean isPackOfUse(Path file, String code) {
    String named = String.valueOf(file.getFileName()).replaceFirst(".*\\.([^.]+)\\.narc$", "$1");
    return Objects.equals(file.getFileName(), packBeside(source, named).getFileName())
        && (named.equals(code)
            || Language.of(named).filter(it -> it.serves(new Language(code), it)).isPresent());
  }

  private PackFile load(Path file) {
    read.put(file, ProjectLoader.fingerprint(file));
    return ProjectLoader.load(file, PackFile::read);
  }

  private Packs built(String code) {
    Project project =
        ProjectLoader.compile(source, allowed)
            .project()
            .orElseThrow(() -> new CommandFailure(CommandFailure.CONTENT, "the source has errors"));
    List<PackResult> packings =
        (code.equals(PackResult.PSEUDO) ? List.of(code) : translationsFor(code, project))
            .stream().map(each -> build(project, each)).toList();
    return new Packs(
        packings.stream().flatMap(each -> each.pack().stream()).toList(),
        packings.stream().flatMap(each -> each.diagnostics().stream()).toList());
  }

  /** Returns the codes of the translations that serve a language. The source's own needs none. */
  private List<String> translationsFor(String code, Project project) {
    Language wanted = new Language(code);
    Language written = new Language(project.language());
    Stream<Language> named =
        translations().flatMap(file -> languageOf(file).stream()).filter(it -> !it.isSame(wanted));
    List<String> codes =
        Stream.concat(Stream.of(wanted), named)
            .filter(it -> it.serves(wanted, written))
            .map(Language::tag)
            .distinct()
            .filter(each -> fileOf(each).isPresent())
            .toList();
    if (codes.isEmpty() && !written.passesFor(wanted)) {
      throw missing(code);
    }
    return codes;
  }

  private static CommandFailure missing(String code) {
    return new CommandFailure(
        CommandFailure.USAGE,
        "the project has no "
            + code
            + ".po, .xlf, .xlsx or .csv; name one with `--lang "
            + code
            + "=FILE`");
  }

  /** Returns the file that was given, or else the project's own that is named for the language. */
  private Optional<Path> fileOf(String code) {
    if (given.containsKey(code)) {
      return Optional.of(given.get(code));
    }
    List<Path> named =
        translations()
            .filter(file -> languageOf(file).filter(new Language(code)::isSame).isPresent())
            .toList();
    List<Path> found =
        named.size() > 1
            ? named.stream().filter(file -> !isSomeonesWorkbook(file)).toList()
            : named;
    if (found.size() > 1) {
      throw new CommandFailure(
          CommandFailure.USAGE,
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

  /**
   * Whether a file is a workbook that narc did not export for a translator, such as a glossary or a
   * dubbing script.
   */
  private static boolean isSomeonesWorkbook(Path file) {
    return TranslationFormat.of(file.toString()).equals(Optional.of(TranslationFormat.XLSX))
        && !TranslationFormat.XLSX.hasRules(InputFile.bytes(file));
  }

  private Stream<Path> translations() {
    return nearby().stream().filter(TranslationPacker::hasKnownEnding).sorted();
  }

  private static Optional<Language> languageOf(Path file) {
    return Language.of(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""));
  }

  /** Returns the files in the project's folder, or beside its one file. */
  private List<Path> nearby() {
    try {
      if (Files.isDirectory(source)) {
        return ProjectFiles.list(source, "").stream().map(ProjectFiles.Entry::path).toList();
      }
      try (Stream<Path> beside = Files.list(source.resolveSibling("."))) {
        return beside.map(Path::normalize).toList();
      }
    } catch (IOException e) {
      throw CommandFailure.reading(source, e);
    }
  }
}
