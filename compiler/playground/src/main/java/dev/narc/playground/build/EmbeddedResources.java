package dev.narc.playground.build;

import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.StandardLibrary;
import dev.narc.playground.host.CldrTable;
import java.util.Collection;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Names the resources that TeaVM copies into the script. */
public final class EmbeddedResources implements ResourcesPolicy {
  @Override
  public String[] supplyResources(Collection<? extends String> classes) {
    return Stream.concat(
            Stream.of(CldrTable.RESOURCE),
            StandardLibrary.MODULES.stream().flatMap(EmbeddedResources::of))
        .toArray(String[]::new);
  }

  private static Stream<String> of(String module) {
    return Stream.concat(
        Stream.of("stdlib/" + module + "/index"),
        StandardLibrary.read(module).stream().map(SourceFile::name));
  }
}
