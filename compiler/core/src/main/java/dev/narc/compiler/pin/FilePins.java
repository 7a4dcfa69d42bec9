package dev.narc.compiler.pin;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.Span;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The marks that one file lacks. They are spliced into its bytes, and the file is never printed
 * again from its syntax, so all else stays as the writer left it.
 *
 * @param pins from top to bottom
 */
public record FilePins(SourceFile file, List<Pin> pins) {
  /** Returns the missing marks of each of the project's own files that lacks any, in order. */
  public static List<FilePins> missingFrom(Project project) {
    Map<SourceFile, List<Pin>> byFile =
        FlatBranch.allOf(project).stream()
            .flatMap(FlatBranch::lines)
            .filter(line -> line.id().pinned() == null && !line.span().isInLibrary())
            .map(line -> new Pin(line.span(), line.id().text()))
            .sorted(Comparator.comparing(Pin::text, Span.ORDER))
            .collect(groupingBy(pin -> pin.text().line().file(), LinkedHashMap::new, toList()));
    return byFile.entrySet().stream()
        .map(each -> new FilePins(each.getKey(), each.getValue()))
        .toList();
  }

  /** Returns the file's bytes with the marks in them. */
  public byte[] applied() {
    byte[] before = file.bytes();
    ByteBuffer after =
        ByteBuffer.allocate(before.length + pins.stream().mapToInt(pin -> pin.mark().length).sum());
    int copied = 0;
    for (Pin pin : pins) {
      int offset = pin.offset();
      after.put(before, copied, offset - copied).put(pin.mark());
      copied = offset;
    }
    return after.put(before, copied, before.length - copied).array();
  }
}
