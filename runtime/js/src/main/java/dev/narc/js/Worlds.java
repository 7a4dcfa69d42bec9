package dev.narc.js;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Concept;
import dev.narc.runtime.Event;
import dev.narc.runtime.LanguagePack;
import dev.narc.runtime.Line;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** A world's life, time and speech. */
public final class Worlds {
  private Worlds() {}

  @JSExport
  public static World create(Tables tables, long seed) {
    return World.create(tables, seed);
  }

  @JSExport
  public static void reload(World world, Tables newer) {
    world.reload(newer);
  }

  @JSExport
  public static void addLanguage(World world, LanguagePack pack) {
    world.addLanguage(pack);
  }

  @JSExport
  public static boolean setLanguage(World world, String code) {
    return world.setLanguage(code);
  }

  @JSExport
  public static Actor player(World world) {
    return world.player();
  }

  @JSExport
  public static Actor createActor(World world, String name) {
    return world.createActor(name);
  }

  @JSExport
  public static @Nullable Line say(
      World world, Actor speaker, Concept concept, @Nullable Actor listener) {
    return world.say(speaker, concept, listener);
  }

  @JSExport
  public static void advance(World world, long millis) {
    world.advance(millis);
  }

  @JSExport
  public static void skip(World world, long millis) {
    world.skip(millis);
  }

  @JSExport
  public static double now(World world) {
    return (double) world.now();
  }

  @JSExport
  public static void setEngineTiming(World world, boolean byEngine) {
    world.setEngineTiming(byEngine);
  }

  @JSExport
  public static void finish(World world, long ticket) {
    world.finish(ticket);
  }

  @JSExport
  public static @Nullable Event poll(World world) {
    return world.poll();
  }

  @JSExport
  public static void setExplaining(World world, boolean explaining) {
    world.setExplaining(explaining);
  }

  @JSExport
  public static String lastChoice(World world) {
    return world.lastChoice();
  }

  @JSExport
  public static JsArray upcomingAudioFiles(World world) {
    return JsArray.of(world.upcomingAudioFiles(), (items, name) -> items.push(name));
  }

  @JSExport
  public static JsArray upcomingAudioFilesOf(World world, long ticket) {
    return JsArray.of(world.upcomingAudioFiles(ticket), (items, name) -> items.push(name));
  }
}
