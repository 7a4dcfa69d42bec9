package dev.narc.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the arrows between the compiler's passes. */
class CompilerArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.narc");

  @Test
  void eachStageKnowsOnlyTheOneBefore() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("grammar")
        .definedBy("dev.narc.grammar")
        .layer("syntax")
        .definedBy("dev.narc.compiler.syntax")
        .layer("check")
        .definedBy("dev.narc.compiler.check..")
        .layer("ir")
        .definedBy("dev.narc.compiler.ir")
        .layer("lower")
        .definedBy("dev.narc.compiler.lower")
        .whereLayer("syntax")
        .mayOnlyAccessLayers("grammar")
        .whereLayer("check")
        .mayOnlyAccessLayers("syntax", "ir")
        .whereLayer("ir")
        .mayNotAccessAnyLayer()
        .whereLayer("lower")
        .mayOnlyAccessLayers("ir")
        .check(CODE);
  }

  @Test
  void thePartsOfCheckUseOnlyThoseBelowThem() {
    LayeredArchitecture parts =
        layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .layer("checker")
            .definedBy("dev.narc.compiler.check");
    for (String part :
        List.of(
            "option", "resolve", "declare", "expr", "block", "lint", "incremental", "command")) {
      parts = parts.layer(part).definedBy("dev.narc.compiler.check." + part);
    }
    parts
        .whereLayer("option")
        .mayNotAccessAnyLayer()
        .whereLayer("resolve")
        .mayOnlyAccessLayers("option")
        .whereLayer("declare")
        .mayOnlyAccessLayers("option", "resolve")
        .whereLayer("expr")
        .mayOnlyAccessLayers("option", "resolve")
        .whereLayer("block")
        .mayOnlyAccessLayers("option", "resolve", "expr")
        .whereLayer("lint")
        .mayOnlyAccessLayers("option", "resolve", "declare", "block")
        .whereLayer("incremental")
        .mayOnlyAccessLayers("option", "resolve", "block")
        .whereLayer("command")
        .mayOnlyAccessLayers("option", "resolve", "declare", "expr")
        .check(CODE);
  }

  @Test
  void onlySyntaxKnowsAntlr() {
    noClasses()
        .that()
        .resideOutsideOfPackages("dev.narc.grammar", "dev.narc.compiler.syntax")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.antlr..", "dev.narc.grammar")
        .check(CODE);
  }

  @Test
  void theCompilerNeitherPrintsNorExitsAndOnlySourceReadsFiles() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.narc.compiler..", "dev.narc.formats..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(System.class, Runtime.class)
        .check(CODE);
    noClasses()
        .that()
        .resideInAPackage("dev.narc.compiler..")
        .and()
        .resideOutsideOfPackage("dev.narc.compiler.source")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.io", "java.nio.file..")
        .check(CODE);
  }
}
