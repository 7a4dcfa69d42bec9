package dev.narc.cli;

import dev.narc.cli.console.Console;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.Folder;
import dev.narc.formats.sheet.Unreadable;
import dev.narc.formats.voice.AudioFile;
import dev.narc.formats.voice.Audit;
import dev.narc.formats.voice.Logbook;
import dev.narc.formats.voice.Reading;
import dev.narc.formats.voice.RecordingScript;
import dev.narc.formats.voice.Refusal;
import dev.narc.formats.voice.ScriptFile;
import dev.narc.formats.voice.Status;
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

  @Parameters(paramLabel = "SRC", description = Projects.SOURCE)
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

  @Mixin private Allowances allowances;

  ExportVoiceCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    OutputFile file = OutputFile.claim(output, FileKind.SCRIPT);
    if (audio == null && (acceptUnsure || !accepted.isEmpty())) {
      throw new Failure(Failure.USAGE, "to accept recordings, name their folder with --audio");
    }
    Project project = Projects.checked(source, allowances.faults(), console);
    try {
      RecordingScript script = RecordingScript.of(project, traits);
      export(script, file);
    } catch (Refusal refusal) {
      throw new Failure(Failure.USAGE, String.valueOf(refusal.getMessage()));
    } catch (Unreadable unreadable) {
      throw new Failure(Failure.CONTENT, output + " is left as it was: " + unreadable.getMessage());
    }
    return 0;
  }

  private void export(RecordingScript script, OutputFile file) {
    AudioFolder folder = audio == null ? null : new AudioFolder(audio);
    Logbook logbook = folder == null ? new Logbook() : folder.logbook();
    Audit audit = folder == null ? null : audit(script, folder, logbook);
    ScriptFile written =
        (Folder.hasEnding(output.toString(), ".csv")
                ? ScriptFile.csv(script, audit, file.contents())
                : ScriptFile.workbook(script, audit, file.contents()))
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

  private Audit audit(RecordingScript script, AudioFolder folder, Logbook logbook) {
    List<AudioFile> recordings = folder.recordings();
    Set<String> present = recordings.stream().map(AudioFile::name).collect(Collectors.toSet());
    Audit audit = Audit.of(script, recordings, logbook, this::isAccepted);
    for (String name : accepted) {
      if (!present.contains(name) || !audit.findings().containsKey(name)) {
        throw new Failure(
            Failure.USAGE,
            "no line has a recording called `" + name + "`; give the name without its ending");
      }
    }
    return audit;
  }

  private boolean isAccepted(Reading reading, Status status) {
    return accepted.contains(reading.name()) || (acceptUnsure && status == Status.UNSURE);
  }
}
