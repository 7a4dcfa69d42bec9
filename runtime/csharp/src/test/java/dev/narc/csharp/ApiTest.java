package dev.narc.csharp;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfSystemProperty(named = Programs.ENGINES, matches = "true")
class ApiTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"./dotnet", "mono"})
  void theApiKeepsItsOwnPromises(String runtime) throws Exception {
    Path tables =
        Programs.compile(Path.of("src/test/resources/harbour.txt"), folder.resolve("harbour.narc"));
    assertThat(
            Programs.run(
                "",
                runtime,
                "target/bin/Trials.dll",
                "contract",
                tables,
                folder.resolve("harbour.pseudo.narc")))
        .isEqualTo("passed\n");
  }

  @Test
  void theManualsProgramPrintsWhatThePageSays() throws Exception {
    Path tables =
        Programs.compile(
            Files.writeString(folder.resolve("bye.txt"), block("narc")),
            folder.resolve("village.narc"));
    Files.writeString(folder.resolve("Game.cs"), block("cs"));
    Files.writeString(
        folder.resolve("Game.csproj"),
        """
        <Project Sdk="Microsoft.NET.Sdk">
          <PropertyGroup>
            <OutputType>Exe</OutputType>
            <TargetFramework>net8.0</TargetFramework>
            <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
            <RestoreSources>.</RestoreSources>
          </PropertyGroup>
          <ItemGroup><Reference Include="%s" /></ItemGroup>
        </Project>
        """
            .formatted(Programs.TARGET.resolve("bin/Narc.dll")));
    assertThat(Programs.run("", Programs.DOTNET, "run", "--project", folder, tables))
        .isEqualTo(block("text"));
  }

  private static String block(String language) throws IOException {
    return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```$")
        .matcher(Files.readString(Programs.ROOT.resolve("docs/programmers/csharp.md")))
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }
}
