package dev.narc.cli.command;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.CountFormat;
import dev.narc.cli.console.TextReport;
import dev.narc.cli.files.AudioFolder;
import dev.narc.cli.files.FileKind;
import dev.narc.cli.files.OutputFile;
import dev.narc.cli.project.ProjectLanguages;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.compiler.catalogue.OmissionReason;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.session.PackSource;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.formats.sheet.UnreadableSheetException;
import dev.narc.formats.voice.Dubbing;
import dev.narc.formats.voice.Logbook;
import dev.narc.formats.voice.MergedScript;
import dev.narc.formats.voice.RecordingAudit;
import dev.narc.formats.voice.RecordingScript;
import dev.narc.formats.voice.RecordingScriptException;
import dev.narc.formats.voice.RecordingStatus;
import dev.narc.formats.voice.VoiceClip;
import dev.narc.formats.voice.VoiceTraits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "voice",
    description = "Write a recording script, with a sheet for each voice, or check the recordings.",
    footer = {
      "  narc export voice dialogue -o script.xlsx",
      "  narc export voice dialogue -o pickups.xlsx --audio audio --pickups",
      "  narc export voice dialogue -o fr.xlsx --audio audio-fr --lang fr",
      "  narc export voice dialogue --audio audio --strict"
    })
final class ExportVoiceCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "SRC", description = ProjectLoader.SOURCE)
  private Path source;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description =
          "The .xlsx or .csv file to write. If it exists, what people added to it is kept.")
  private @Nullable Path output;

  @Option(
      names = "--voice",
      paramLabel = "TRAIT",
      split = ",",
      description =
          "The traits or tags that tell voices apart, in place of the project's `@set voice`.")
  private List<String> traits = new ArrayList<>();

  @Option(
      names = "--lang",
      paramLabel = ProjectLanguages.LABEL,
      description = "Write a dubbing script, from the project's translation or the file given.")
  private @Nullable String language;

  @Option(
      names = "--audio",
      paramLabel = "DIR",
      description = "Show which recordings are missing, stale or orphaned. Keeps a logbook there.")
  private @Nullable Path audio;

  @Option(
      names = "--pickups",
      description = "Write only what is missing or stale, or has a new note.")
  private boolean pickups;

  @Option(
      names = "--strict",
      description = "Exit with 1 if a recording is missing, stale or unsure.")
  private boolean strict;

  @Option(
      names = "--accept",
      paramLabel = "NAME",
      split = ",",
      description =
          "Note that a recording, such as mara/knock-1, is right as it is. With no folder, it is every voice's.")
  private Set<String> accepted = new LinkedHashSet<>();

  @Option(names = "--accept-unsure", description = "Likewise for all that are unsure.")
  private boolean acceptUnsure;

  @Mixin private AllowOption allow;

  ExportVoiceCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    checkOptions();
    OutputFile file = output == null ? null : OutputFile.claim(output, FileKind.SCRIPT);
    Project project = ProjectLoader.checked(source, allow.faults(), console);
    try {
      export(project, RecordingScript.of(project, traits, dubbing(project)), file);
    } catch (RecordingScriptException refusal) {
      throw new CommandFailure(CommandFailure.USAGE, String.valueOf(refusal.getMessage()));
    } catch (UnreadableSheetException unreadable) {
      throw new CommandFailure(
          CommandFailure.CONTENT, output + " is left as it was: " + unreadable.getMessage());
    }
    return 0;
  }

  private void checkOptions() {
    if (output == null && (audio == null || pickups)) {
      throw new CommandFailure(
          CommandFailure.USAGE, "name the script to write with -o, as in `-o script.xlsx`");
    }
    String purpose =
        pickups
            ? "to find pickups"
            : strict
                ? "to check recordings"
                : acceptUnsure || !accepted.isEmpty() ? "to accept recordings" : "";
    if (audio == null && !purpose.isEmpty()) {
      throw new CommandFailure(
          CommandFailure.USAGE, purpose + ", name the folder of audio with --audio");
    }
  }

  /** Returns null for a script in the source's language. */
  private @Nullable Dubbing dubbing(Project project) {
    if (language == null) {
      return null;
    }
    ProjectLanguages languages = new ProjectLanguages(source, List.of(language), allow.faults());
    String code = languages.asked().get(0);
    PackSource.Packs packs = languages.serving(code);
    TextReport.print(packs.diagnostics(), console);
    if (packs.diagnostics().stream().anyMatch(Diagnostic::isError)) {
      throw new CommandFailure(CommandFailure.CONTENT, ProjectLoader.summary(packs.diagnostics()));
    }
    return packs.packs().isEmpty() ? null : new Dubbing(project, code, packs.packs());
  }

  private void export(Project project, RecordingScript script, @Nullable OutputFile file) {
    AudioFolder folder = audio == null ? null : new AudioFolder(audio);
    Logbook logbook = folder == null ? new Logbook() : folder.logbook();
    RecordingAudit audit = folder == null ? null : audit(script, folder, logbook);
    RecordingScript sent =
        audit != null && pickups
            ? script.only(clip -> audit.of(clip).status().needsPickup())
            : script;
    MergedScript written =
        file == null
            ? null
            : merged(sent, audit != null && pickups ? audit.withoutOrphans() : audit, file);
    if (written != null && audit != null) {
      audit.only(status -> status != RecordingStatus.RECORDED, sent.clips()).forEach(logbook::ask);
    }
    if (folder != null && (written != null || acceptUnsure || !accepted.isEmpty())) {
      // The logbook is kept first, so that no script goes out with words that it has not noted.
      folder.keep(logbook);
    }
    if (file != null && written != null) {
      file.write(written.bytes());
    }
    report(project, new VoiceSummary(console, script, audit), sent, written);
    if (strict && audit != null) {
      requireComplete(script, audit);
    }
  }

  private MergedScript merged(
      RecordingScript script, @Nullable RecordingAudit audit, OutputFile file) {
    return (ProjectFiles.hasEnding(String.valueOf(output), ".csv")
            ? MergedScript.csv(script, audit, file.contents())
            : MergedScript.workbook(script, audit, file.contents()))
        .orElseThrow(file::foreign);
  }

  private void report(
      Project project, VoiceSummary summary, RecordingScript sent, @Nullable MergedScript written) {
    summary.printTotals();

    if (written != null) {
      summary.print(written);
    }
    summary.printAudit();
    if (pickups) {
      summary.printPickups(sent);
    }
    if (!VoiceTraits.agreeWithGame(project, traits)) {
      console.tell(
          "narc: the game will not find these voices' files until the project has `@set voice = "
              + String.join(", ", traits)
              + "`");
    }
  }

  private static void requireComplete(RecordingScript script, RecordingAudit audit) {
    int files = audit.only(status -> !status.hasRightWords(), script.clips()).size();
    long lines = script.omitted(OmissionReason::awaitsTranslation);
    if (files > 0) {
      throw new CommandFailure(
          CommandFailure.CONTENT, CountFormat.count(files, "file") + " missing, stale or unsure");
    } else if (lines > 0) {
      throw new CommandFailure(
          CommandFailure.CONTENT,
          CountFormat.count(lines, "line") + " not translated, and so not recorded");
    }
  }

  private RecordingAudit audit(RecordingScript script, AudioFolder folder, Logbook logbook) {
    RecordingAudit audit =
        RecordingAudit.of(script, folder.recordings(), logbook, this::isAccepted);
    Set<String> unknown = new LinkedHashSet<>(accepted);
    for (VoiceClip clip : audit.only(status -> status != RecordingStatus.MISSING, script.clips())) {
      unknown.remove(clip.name());
      unknown.remove(clip.path());
    }
    if (!unknown.isEmpty()) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          "no line has a recording called `"
              + unknown.iterator().next()
              + "`; give the name without its ending");
    }
    return audit;
  }

  private boolean isAccepted(VoiceClip clip, RecordingStatus status) {
    return accepted.contains(clip.name())
        || accepted.contains(clip.path())
        || (acceptUnsure && status == RecordingStatus.UNSURE);
  }
}
