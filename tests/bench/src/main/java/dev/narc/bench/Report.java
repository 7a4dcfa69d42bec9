package dev.narc.bench;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the named parts, or else all, and prints their tables. Run it from the project's root. */
public final class Report {
  private interface Part {
    void print() throws Exception;
  }

  private Report() {}

  public static void main(String[] arguments) throws Exception {
    WorkloadFiles files = new WorkloadFiles(Path.of(arguments[0]).toAbsolutePath());
    Map<String, Part> parts = parts(files);
    List<String> named =
        arguments.length > 1
            ? List.of(arguments).subList(1, arguments.length)
            : List.copyOf(parts.keySet());
    if (!parts.keySet().containsAll(named)) {
      System.err.println("the parts are: " + String.join(" ", parts.keySet()));
      System.exit(2);
    }
    prepare(new InkReport(files), named);
    for (Map.Entry<String, Part> part : parts.entrySet()) {
      if (named.contains(part.getKey())) {
        part.getValue().print();
      }
    }
  }

  /**
   * Returns the parts by name, in the order in which they run. The campaign is first, since its
   * heaps are small and JMH leaves objects behind.
   */
  private static Map<String, Part> parts(WorkloadFiles files) {
    InkReport ink = new InkReport(files);
    PlatformReport engines = new PlatformReport(files);
    ToolsReport tools = new ToolsReport(files);
    GameReport game = new GameReport(files);
    FrameReport frames = new FrameReport(files);
    LargeWorldReport large = new LargeWorldReport(files);
    Map<String, Part> parts = new LinkedHashMap<>();
    parts.put("campaign", game::campaign);
    parts.put("social", frames::social);
    parts.put("casting", frames::casting);
    parts.put("earshot", frames::earshot);
    parts.put("trigger", frames::trigger);
    parts.put("loops", frames::loops);
    parts.put("sleep", frames::sleep);
    parts.put("pause", large::pause);
    parts.put("saves", large::saves);
    parts.put("line", ink::line);
    parts.put("tags", ink::tags);
    parts.put("growth", game::growth);
    parts.put("load", ink::load);
    parts.put("compile", ink::compile);
    parts.put("scale", ink::scale);
    parts.put("node", engines::node);
    parts.put("c", engines::c);
    parts.put("csharp", engines::csharp);
    parts.put("idle", game::idle);
    parts.put("recording", RecordingReport::print);
    parts.put("signal", game::signal);
    parts.put("peek", game::peek);
    parts.put("city", game::city);
    parts.put("round", game::round);
    parts.put("valve", game::valve);
    parts.put("start", ToolsReport::start);
    parts.put("check", tools::check);
    parts.put("lsp", tools::lsp);
    parts.put("playground", ToolsReport::playground);
    parts.put("limits", tools::limits);
    return parts;
  }

  private static void prepare(InkReport ink, List<String> named) throws Exception {
    if (!Collections.disjoint(
        named, List.of("line", "node", "c", "csharp", "load", "compile", "scale", "peek"))) {
      ink.prepareTables();
    }
    if (!Collections.disjoint(named, List.of("line", "node"))) {
      ink.prepareStory(InkStory.NESTED);
    }
    if (!Collections.disjoint(named, List.of("load", "compile"))) {
      ink.prepareStory(InkStory.FLAT);
    }
  }
}
