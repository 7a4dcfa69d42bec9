package dev.narc.formats.conversation;

import dev.narc.formats.FileNotices;
import dev.narc.formats.ImportedSource;
import dev.narc.formats.NameConverter;
import java.util.Optional;

/** Turns a conversation's XML into the source of a talk. */
public final class ConversationImport {
  private ConversationImport() {}

  /** Imports a file, whose name without its folder and ending names the talk. */
  public static ImportedSource of(String fileName, byte[] xml) {
    int dot = fileName.lastIndexOf('.');
    String name = NameConverter.of(dot < 0 ? fileName : fileName.substring(0, dot), "talk");
    FileNotices notices = new FileNotices();
    Optional<String> source =
        XmlParser.parse(xml, notices)
            .flatMap(
                document ->
                    ConversationReader.read(document.root(), notices)
                        .map(read -> TalkWriter.write(name, read, document.comments(), notices)))
            .filter(written -> !notices.hasErrors());
    return new ImportedSource(name, source, notices.sorted());
  }
}
