package dev.narc.cli.command;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.files.AudioFolder;
import dev.narc.cli.files.FileKind;
import dev.narc.cli.files.OutputFile;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.formats.sheet.UnreadableSheetException;
import dev.narc.formats.voice.AudioFile;
import dev.narc.formats.voice.Logbook;
import dev.narc.formats.voice.MergedScript;
import dev.narc.formats.voice.RecordingAudit;
import dev.narc.formats.voice.RecordingScript;
import dev.narc.formats.voice.RecordingScriptException;
import dev.narc.formats.voice.RecordingStatus;
import dev.narc.formats.voice.VoiceClip;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "voice",
    description = "Write a recording script, with a sheet for each actor or voice.",
    footer = {
      "  narc export voice dialogue -o script.xlsx",
      "  narc export voice dialogue -o script.xlsx --voice gender,age --audio audio"
    })
final class ExportVoiceCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "SRC", description = ProjectLoader.SOURCE)
  private Path source;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description =
          "The .xlsx or .csv file to write. If it exists, what people added to it is kept.")
  private Path output;

  @Option(
      names = "--voice",
      paramLabel = "TRAIT",
      split = ",",
      description = "The traits or tags that tell voices apart, for lines that no actor owns.")
  private List<String> traits = new ArrayList<>();

  @Option(
      names = "--audio",
      paramLabel = "DIR",
      description = "Show which recordings are missing, stale or orphaned. Keeps a logbook there.")
  private @Nullable Path audio;

  @Option(
      names = "--accept",
      paramLabel = "NAME",
      split = ",",
      description = "Note that a recording, named without its ending, is right as it is.")
  private Set<String> accepted = new LinkedHashSet<>();

  @Option(names = "--accept-unsure", description = "Likewise for all that are unsure.")
  private boolean acceptUnsure;

  @Mixin private AllowOption allow;

  ExportVoiceCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    OutputFile file = OutputFile.claim(output, FileKind.SCRIPT);
    if (audio == null && (acceptUnsure || !accepted.isEmpty())) {
      throw new CommandFailure(
          CommandFailure.USAGE, "to accept recordings, name their folder with --audio");
    }
    Project project = ProjectLoader.checked(source, allow.faults(), console);
    try {
      RecordingScript script = RecordingScript.of(project, traits);
      export(script, file);
    } catch (RecordingScriptException refusal) {
      throw new CommandFailure(CommandFailure.USAGE, String.valueOf(refusal.getMessage()));
    } catch (UnreadableSheetException unreadable) {
      throw new CommandFailure(
          CommandFailure.CONTENT, output + " is left as it was: " + unreadable.getMessage());
    }
    return 0;
  }

  private void export(RecordingScript script, OutputFile file) {
    AudioFolder folder = audio == null ? null : new AudioFolder(audio);
    Logbook logbook = folder == null ? new Logbook() : folder.logbook();
    RecordingAudit audit = folder == null ? null : audit(script, folder, logbook);
    MergedScript written =
        (ProjectFiles.hasEnding(output.toString(), ".csv")
                ? MergedScript.csv(script, audit, file.contents())
                : MergedScript.workbook(script, audit, file.contents()))
            .orElseThrow(file::foreign);
    if (folder != null) {
      // The logbook is kept first, so that no script goes out with words that it has not noted.
      folder.keep(logbook);
    }
    file.write(written.bytes());
    VoiceSummary summary = new VoiceSummary(console, script);
    summary.printTotals();
    summary.print(written);
    if (audit != null) {
      summary.print(audit);
    }
  }

  private RecordingAudit audit(RecordingScript script, AudioFolder folder, Logbook logbook) {
    List<AudioFile> recordings = folder.recordings();
    Set<String> present = recordings.stream().map(AudioFile::name).collect(Collectors.toSet());
    RecordingAudit audit = RecordingAudit.of(script, recordings, logbook, this::isAccepted);
    for (String name : accepted) {
      if (!present.contains(name) || !audit.findings().containsKey(name)) {
        throw new CommandFailure(
            CommandFailure.USAGE,
            "no line has a recording called `" + name + "`; give the name without its ending");
      }
    }
    return audit;
  }

  private boolean isAccepted(VoiceClip clip, RecordingStatus status) {
    return accepted.contains(clip.name()) || (acceptUnsure && status == RecordingStatus.UNSURE);
  }
}
