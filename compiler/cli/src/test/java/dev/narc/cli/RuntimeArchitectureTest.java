package dev.narc.cli;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.narc.runtime.Inspector;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the runtime's arrows in {@code docs/contributors/developing.md}. */
class RuntimeArchitectureTest {
  private static final String[] PORTABLE = {"dev.narc.runtime..", "dev.narc.driver.."};
  private static final String[] ADD_ONS = {
    "..runtime.recording",
    "..runtime.scenes",
    "..runtime.social",
    "..runtime.talks",
    "..runtime.languages",
    "..runtime.words",
    "..runtime.voices"
  };
  private static final List<String> LAYERS =
      List.of(
          "explain",
          "assembly",
          "recording scenes social talks languages words voices",
          "addon",
          "core.script",
          "core.choose",
          "core.eval",
          "core.state",
          "core.patch",
          "core.table",
          "core.format",
          "core.text");
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.narc.runtime", "dev.narc.driver");

  /**
   * What the driver may call of a world's insides, besides records and enums. None of it changes
   * what is said.
   */
  private static final Set<String> READING =
      membersOf(
          """
      ActorStatus: isBusy order
      AddOns: openSocial presence scenes social
      Cast: actor actors carries place places player world
      Clock: after next now
      Dice: lookAhead
      Entity: displayName distanceTo hasPosition isDeclared isMuted isRemoved isWithin
      Entity: height name place position present tags x y
      Evaluator: bool entity number reference show takeMissed text
      ExchangeFinder: actorsWith obstacle propose volitions weigher
      ExchangeWeigher: canOpen contributions failedCondition outcome sum
      EventHistory: find name
      LineChooser: standing verdict
      LineDraft: part size
      Part: branch concept line
      PlacedPoint: kind members name place position scene seats visit
      PlacedRoute: name waypoints
      Presence: isInTalk of
      RaisedSignal: actor group signal
      ScenesAddOn: explain listeners point points route routeOf routes
      Scheduler: isBusy lineOf scriptControl
      ScriptChooser: verdict
      ScriptControl: scriptChooser
      ScriptRun: firstBranch isAtMenu isSpeaking line manner priority raised script speaker step
      SocialAddOn: current finder isApproaching
      SocialTieValues: get known remaining tastes ties
      State: cast clock dice history tags tieValues values
      Tags: name namesOn remaining
      ArgumentValues: actor parameters
      VariableValues: actor number remaining text
      """);

  static Set<String> membersOf(String table) {
    Set<String> members = new HashSet<>();
    for (String row : table.lines().toList()) {
      String owner = row.substring(0, row.indexOf(':'));
      Stream.of(row.split(" ", -1)).skip(1).forEach(name -> members.add(owner + "." + name));
    }
    return members;
  }

  @Test
  void eachPackageNamesOnlyThoseBelowIt() {
    List<String> above = new ArrayList<>(List.of("dev.narc.driver", "dev.narc.runtime"));
    for (String layer : LAYERS) {
      String[] packages =
          Stream.of(layer.split(" ", -1))
              .map(name -> "dev.narc.runtime." + name)
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAnyPackage(packages)
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(above.toArray(String[]::new))
          .check(CODE);
      above.addAll(List.of(packages));
    }
    classes().should().resideInAnyPackage(above.toArray(String[]::new)).check(CODE);
  }

  @Test
  void noAddOnNamesAnother() {
    slices()
        .matching("dev.narc.runtime.(*)")
        .that(
            describe("are add-ons", slice -> slice.stream().allMatch(resideInAnyPackage(ADD_ONS))))
        .should()
        .notDependOnEachOther()
        .check(CODE);
  }

  /**
   * It cannot make a world's insides, so it has them from the {@link Inspector}, and it only reads
   * them.
   */
  @Test
  void theDriverChangesAWorldOnlyThroughTheApiAndTheInspector() {
    noClasses()
        .that()
        .resideInAPackage("dev.narc.driver")
        .should()
        .accessTargetWhere(
            describe("may change a world's insides", RuntimeArchitectureTest::mayChange))
        .check(CODE);
  }

  private static boolean mayChange(JavaAccess<?> access) {
    JavaClass owner = access.getTargetOwner();
    boolean inside =
        owner.getPackageName().startsWith("dev.narc.runtime.")
            && !resideInAnyPackage("..core.table", "..core.text", "..explain").test(owner);
    if (access instanceof JavaFieldAccess field) {
      return inside && field.getAccessType() == JavaFieldAccess.AccessType.SET;
    }
    boolean value =
        (owner.isRecord() || owner.isEnum())
            && !resideInAnyPackage("..assembly", "..core.script").test(owner);
    return inside
        && !value
        && !isAccessor(access)
        && !READING.contains(owner.getSimpleName() + "." + access.getName());
  }

  private static boolean isAccessor(JavaAccess<?> access) {
    JavaClass owner = access.getTargetOwner();
    return owner.isEnum() || (owner.isRecord() && owner.tryGetField(access.getName()).isPresent());
  }

  @Test
  void theRuntimeStandsAlone() {
    noClasses()
        .that()
        .resideInAPackage("dev.narc.runtime..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.narc.driver..")
        .check(CODE);
    classes()
        .that()
        .resideInAnyPackage(PORTABLE)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "dev.narc.runtime..",
            "dev.narc.driver..",
            "java.lang",
            "java.lang.invoke",
            "java.lang.runtime",
            "java.nio",
            "java.nio.charset",
            "java.util",
            "java.util.function",
            "java.util.zip",
            "org.jspecify.annotations")
        .check(CODE);
  }

  @Test
  void theRuntimeIsTheSameOnEveryPlatform() {
    noClasses()
        .that()
        .resideInAnyPackage(PORTABLE)
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Locale.class, Thread.class, java.util.Random.class)
        .orShould()
        .callMethod(String.class, "format", String.class, Object[].class)
        .orShould()
        .callMethod(String.class, "toLowerCase")
        .orShould()
        .callMethod(String.class, "split", String.class)
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .check(CODE);
    fields()
        .that()
        .areDeclaredInClassesThat()
        .resideInAnyPackage(PORTABLE)
        .and()
        .areStatic()
        .should()
        .beFinal()
        .check(CODE);
  }
}
