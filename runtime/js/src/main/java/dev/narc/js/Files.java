package dev.narc.js;

import dev.narc.runtime.LanguagePack;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/** Tables, language packs, saves and recordings. */
public final class Files {
  private Files() {}

  @JSExport
  public static Tables loadTables(Int8Array bytes) {
    return Tables.load(bytes.copyToJavaArray());
  }

  @JSExport
  public static LanguagePack loadPack(Int8Array bytes) {
    return LanguagePack.load(bytes.copyToJavaArray());
  }

  @JSExport
  public static String language(LanguagePack pack) {
    return pack.language();
  }

  @JSExport
  public static World restore(Tables tables, Int8Array save) {
    return World.restore(tables, save.copyToJavaArray());
  }

  @JSExport
  public static Int8Array save(World world) {
    return Int8Array.fromJavaArray(world.save());
  }

  @JSExport
  public static void startRecording(World world) {
    world.startRecording();
  }

  @JSExport
  public static Int8Array takeRecording(World world) {
    return Int8Array.fromJavaArray(world.takeRecording());
  }

  @JSExport
  public static String sourceOf(Tables tables, String lineId) {
    return tables.sourceOf(lineId);
  }
}
