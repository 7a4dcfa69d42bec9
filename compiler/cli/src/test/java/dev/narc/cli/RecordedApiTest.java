package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.World;
import dev.narc.runtime.recording.Recorder;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * A call that is not recorded makes a replay wrong, so each must be, or be known to bear on
 * nothing.
 */
class RecordedApiTest {
  /** What reads a world, looks a name up or makes a value, and bears on nothing that is said. */
  private static final Set<String> UNRECORDED =
      RuntimeArchitectureTest.membersOf(
          """
          Actor: audioFiles displayName getNumber has name
          Arguments: actor bool number text values
          Event: action actor animation channel deadline hasHeight height isRepeat kind lastLine line
          Event: message node picks point replies slot ticket time topic waits x y
          Exchange: about name
          Holder: getActor getBool getNumber getText has
          Signal: with
          World: concept controls exchange network now player relation save signal tagNamed variable
          World: lastChoice setExplaining takeRecording upcomingAudioFiles
          """);

  /** These make another world, and {@code reply} is recorded with its question. */
  private static final Set<String> RECORDED_OTHERWISE =
      Set.of("World.create", "World.restore", "Question.reply");

  @Test
  void eachPublicMethodIsRecordedOrListed() {
    Set<String> unrecorded = new TreeSet<>();
    for (JavaClass type : new ClassFileImporter().importPackagesOf(World.class)) {
      for (JavaMethod method : type.getMethods()) {
        if (isOfTheApi(method) && canReachAWorld(method) && !records(method, new HashSet<>())) {
          unrecorded.add(type.getSimpleName() + "." + method.getName());
        }
      }
    }
    unrecorded.removeAll(RECORDED_OTHERWISE);
    assertThat(unrecorded).containsExactlyElementsIn(UNRECORDED);
  }

  private static boolean isOfTheApi(JavaMethod method) {
    JavaClass owner = method.getOwner();
    return isInApiPackage(owner)
        && !owner.isEquivalentTo(Inspector.class)
        && owner.getModifiers().contains(JavaModifier.PUBLIC)
        && method.getModifiers().contains(JavaModifier.PUBLIC)
        && !method.getName().equals("toString");
  }

  private static boolean isInApiPackage(JavaClass type) {
    return type.getPackageName().equals(World.class.getPackageName());
  }

  /**
   * A line and its like hold no world, so none of their methods can bear on one unless it is given
   * it.
   */
  private static boolean canReachAWorld(JavaMethod method) {
    return Stream.concat(Stream.of(method.getOwner()), method.getRawParameterTypes().stream())
        .anyMatch(type -> holdsAWorld(type, new HashSet<>()));
  }

  private static boolean holdsAWorld(JavaClass type, Set<JavaClass> seen) {
    return type.isEquivalentTo(World.class)
        || (isInApiPackage(type)
            && seen.add(type)
            && type.getAllFields().stream()
                .anyMatch(field -> holdsAWorld(field.getRawType(), seen)));
  }

  /** Whether it begins an entry, or calls something in the API's package that does. */
  private static boolean records(JavaCodeUnit method, Set<JavaCodeUnit> seen) {
    return seen.add(method)
        && method.getMethodCallsFromSelf().stream()
            .anyMatch(
                call ->
                    (call.getTargetOwner().isEquivalentTo(Recorder.class)
                            && call.getName().equals("begin"))
                        || (isInApiPackage(call.getTargetOwner())
                            && call.getTarget()
                                .resolveMember()
                                .filter(called -> records(called, seen))
                                .isPresent()));
  }
}
