package dev.narc.formats.conversation;

import dev.narc.formats.Imported;
import dev.narc.formats.Names;
import dev.narc.formats.Notices;
import java.util.Optional;

/** The steps from a conversation's XML to a talk's source. */
public final class ConversationImport {
  private ConversationImport() {}

  /** Imports a file, whose name without its folder and ending names the talk. */
  public static Imported of(String fileName, byte[] xml) {
    int dot = fileName.lastIndexOf('.');
    String name = Names.of(dot < 0 ? fileName : fileName.substring(0, dot), "talk");
    Notices notices = new Notices();
    Optional<String> source =
        XmlParser.parse(xml, notices)
            .flatMap(
                document ->
                    ConversationReader.read(document.root(), notices)
                        .map(read -> TalkWriter.write(name, read, document.comments(), notices)))
            .filter(written -> !notices.hasErrors());
    return new Imported(name, source, notices.sorted());
  }
}
