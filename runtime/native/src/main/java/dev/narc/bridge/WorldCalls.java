package dev.narc.bridge;

import dev.narc.runtime.LanguagePack;
import dev.narc.runtime.Question;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import org.teavm.interop.Address;
import org.teavm.interop.Export;
import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;

/** Files, worlds, names and time. */
final class WorldCalls {
  // As in narc.h.
  private static final int CONCEPT = 1;
  private static final int SIGNAL = 2;
  private static final int VARIABLE = 3;
  private static final int TAG = 4;
  private static final int NETWORK = 5;
  private static final int RELATION = 6;

  private WorldCalls() {}

  @Export(name = "java_release")
  static void release(long handle) {
    if (handle == 0 || Handles.mayHaveEnded(handle)) {
      return;
    }
    Handles.Entry entry = Handles.entry(handle);
    if (entry.value() instanceof Question) {
      throw new IllegalArgumentException("a question ends when its answer returns");
    } else if (entry.session() == null) {
      boolean isTables = entry.value() instanceof Tables;
      Handles.drop(handle);
      if (isTables) {
        collectAll();
      }
    } else {
      entry.session().release(entry);
    }
  }

  /** Releases the handle of an event that is being freed, unless it has gone with its world. */
  @Export(name = "java_forget")
  static void forget(long event) {
    if (Handles.find(event) != null) {
      release(event);
    }
  }

  @Export(name = "java_load_tables")
  static long loadTables(Address bytes, long size) {
    long handle = Handles.add(Tables.load(Inputs.bytes(bytes, size)));
    collectAll();
    return handle;
  }

  @Export(name = "java_load_pack")
  static long loadPack(Address bytes, long size) {
    return Handles.add(LanguagePack.load(Inputs.bytes(bytes, size)));
  }

  @Export(name = "java_pack_language")
  static Address packLanguage(long pack) {
    return Results.text(pack(pack).language());
  }

  @Export(name = "java_create_world")
  static long createWorld(long tables, long seed) {
    return open(World.create(tables(tables), seed));
  }

  @Export(name = "java_restore")
  static long restore(long tables, Address save, long size) {
    return open(World.restore(tables(tables), Inputs.bytes(save, size)));
  }

  @Export(name = "java_save")
  static Address save(long world, Address size) {
    return handOver(Handles.world(world).save(), size);
  }

  @Export(name = "java_start_recording")
  static void startRecording(long world) {
    Handles.world(world).startRecording();
  }

  @Export(name = "java_take_recording")
  static Address takeRecording(long world, Address size) {
    // A call that is refused must not lose what was recorded.
    Inputs.present(size);
    return handOver(Handles.world(world).takeRecording(), size);
  }

  private static Address handOver(byte[] bytes, Address size) {
    Address copy = Results.bytes(bytes);
    setSize(Inputs.present(size), bytes.length);
    return copy;
  }

  @Export(name = "java_source_of")
  static Address sourceOf(long tables, Address lineId) {
    return Results.text(tables(tables).sourceOf(Inputs.text(lineId)));
  }

  @Export(name = "java_set_explaining")
  static void setExplaining(long world, boolean explaining) {
    Handles.world(world).setExplaining(explaining);
  }

  @Export(name = "java_last_choice")
  static Address lastChoice(long world) {
    return Results.text(Handles.world(world).lastChoice());
  }

  @Export(name = "java_reload")
  static void reload(long world, long tables) {
    Handles.world(world).reload(tables(tables));
    Handles.session(world).afterReloading();
  }

  @Export(name = "java_add_language")
  static void addLanguage(long world, long pack) {
    Handles.world(world).addLanguage(pack(pack));
  }

  @Export(name = "java_set_language")
  static boolean setLanguage(long world, Address code) {
    return Handles.world(world).setLanguage(Inputs.text(code));
  }

  @Export(name = "java_find")
  static long find(long handle, int kind, Address text) {
    World world = Handles.world(handle);
    OwnedHandles session = Handles.session(handle);
    String name = Inputs.text(text);
    return switch (kind) {
      case CONCEPT -> session.handleOfName("concept", world.concept(name));
      case SIGNAL -> session.handleOfName("signal", world.signal(name));
      case VARIABLE -> session.handleOfName("variable", world.variable(name));
      case TAG -> session.handleOfName("tag", world.tagNamed(name));
      case NETWORK -> session.handleOfName("network", world.network(name));
      case RELATION -> session.handleOfName("relation", world.relation(name));
      default -> throw new IllegalArgumentException("there is no such kind of name");
    };
  }

  @Export(name = "java_skip")
  static void skip(long world, long millis) {
    Handles.world(world).skip(millis);
  }

  @Export(name = "java_advance")
  static void advance(long world, long millis) {
    Handles.world(world).advance(millis);
  }

  @Export(name = "java_now")
  static long now(long world) {
    return Handles.world(world).now();
  }

  private static long open(World world) {
    return new OwnedHandles(world).handleOf(world);
  }

  private static Tables tables(long handle) {
    return Handles.get(handle, Tables.class, "tables");
  }

  private static LanguagePack pack(long handle) {
    return Handles.get(handle, LanguagePack.class, "a language pack");
  }

  /**
   * Frees all garbage at once, unless the game chooses when. Giving back an array takes time by its
   * size, so those of tables and of their file must not be left for a frame.
   */
  @Import(name = "collect_all_if_automatic")
  private static native void collectAll();

  @Unmanaged
  @Import(name = "set_size")
  private static native void setSize(Address size, int length);
}
