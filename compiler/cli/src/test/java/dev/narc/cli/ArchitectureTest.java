package dev.narc.cli;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.theClass;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.narc.cli.files.AtomicFile;
import dev.narc.cli.files.OutputFile;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the arrows of {@code docs/contributors/developing.md}. */
class ArchitectureTest {

  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.narc");

  /** The JDK's ways to change a file. Of {@code Files}, that is all but what is known to read. */
  private static final Pattern WRITING =
      Pattern.compile(
          String.join(
              "|",
              "java.nio.file.Files.(?!is|exists|size|get|read|list|walk|newInputStream)",
              "java.nio.channels.\\w*FileChannel",
              "java.nio.file.spi",
              "java.io.(FileOutputStream|FileWriter|RandomAccessFile)",
              "java.io.File.(delete|renameTo|create|set)",
              "java.(io.Print\\w+|util.Formatter).<init>\\(java.(io.File|lang.String)",
              "java.lang.(ProcessBuilder|Runtime.exec)"));

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.narc.(**)").should().beFreeOfCycles().check(CODE);
  }

  /**
   * Besides {@code OutputFile}'s own helper, only these write: one fills an empty folder, one makes
   * temporary files, and one opens the standard streams.
   */
  @Test
  void nothingWritesAFileButThroughOutputFile() {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.(AtomicFile|NewFolder|LibraryCopies|Console)")
        .and()
        // It runs at build time, and is on the class path only until its module is packaged.
        .resideOutsideOfPackage("dev.narc.playground.build")
        .should()
        .accessTargetWhere(
            describe("can change a file", access -> WRITING.matcher(signature(access)).lookingAt()))
        .check(CODE);
    theClass(AtomicFile.class)
        .should()
        .onlyHaveDependentClassesThat()
        .belongToAnyOf(OutputFile.class, AtomicFile.class)
        .check(CODE);
  }

  private static String signature(JavaAccess<?> access) {
    return access.getTarget().getFullName();
  }

  @Test
  void classesAreNamedForWhatTheyAre() {
    noClasses()
        .should()
        .haveNameMatching("(?!dev.narc.grammar).*(Manager|Helper|Utils?|Impl|Context)")
        .check(CODE);
  }
}
