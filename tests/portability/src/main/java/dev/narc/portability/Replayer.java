package dev.narc.portability;

import dev.narc.driver.Command;
import dev.narc.driver.Driver;
import dev.narc.driver.OutputLine;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.format.Container;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.languages.PackFile;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Plays a recording: tables, language packs, and the commands of one transcript. */
public final class Replayer {
  static final Container RECORDING = new Container('R', 1, 0, "a recording");

  private final Map<String, byte[]> saves = new HashMap<>();
  private final List<String> printed = new ArrayList<>();
  private final Layout layout;
  private final List<PackFile> packs;

  final Driver driver;

  Replayer(Layout layout, List<PackFile> packs) {
    this.layout = layout;
    this.packs = packs;
    this.driver = new Driver(layout, 0);
    print(driver.drainEvents());
  }

  /** Takes a recording in Base64, in as many pieces as the system needs. */
  public static void main(String[] arguments) {
    Decoder in = RECORDING.read(Base64.getDecoder().decode(String.join("", arguments))).get(0);
    Layout layout = TableFile.read(in.raw(in.count()));
    Replayer replayer =
        new Replayer(layout, in.list(pack -> PackFile.read(pack.raw(pack.count()))));
    in.list(command -> new CommandReader(command, layout.names()).read()).forEach(replayer::run);
    replayer.printed.forEach(System.out::println);
  }

  List<String> printed() {
    return printed;
  }

  /** Runs a command, and prints its output and then the checksum that ends a save of the world. */
  void run(Command command) {
    if (command instanceof Command.Save save) {
      saves.put(save.file(), driver.save());
    } else if (command instanceof Command.Load load) {
      byte[] save = saves.get(load.file());
      print(save == null ? List.of() : driver.load(save));
    } else if (command instanceof Command.Reload) {
      print(driver.reload(layout));
    } else if (command instanceof Command.Language language) {
      print(driver.speak(language.code(), packs));
    } else {
      print(driver.run(command));
    }
    byte[] save = driver.save();
    printed.add("saved " + ByteBuffer.wrap(save).getInt(save.length - 4));
  }

  /**
   * Prints other characters than ASCII as numbers, so that no platform's encoding comes into it.
   */
  private void print(List<OutputLine> outputs) {
    for (OutputLine output : outputs) {
      StringBuilder ascii = new StringBuilder(output.kind() + " ");
      for (int i = 0; i < output.text().length(); i++) {
        char each = output.text().charAt(i);
        ascii.append(each >= ' ' && each < 0x7F ? String.valueOf(each) : "&" + (int) each + ";");
      }
      printed.add(ascii.toString());
    }
  }
}
