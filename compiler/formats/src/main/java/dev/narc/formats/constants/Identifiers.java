package dev.narc.formats.constants;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.UnicodeSet;
import dev.narc.runtime.core.text.Caseless;
import java.util.HexFormat;
import java.util.Map;
import java.util.UUID;

/**
 * Spells a name as an identifier that Java, TypeScript, C and C# all accept. Letters become
 * capitals, which no keyword has. That leaves the small letters of ASCII free for escapes.
 */
final class Identifiers {
  private static final int NUKTA = 0x093C;

  /**
   * The characters that even an old compiler accepts in an identifier. Accents are left out, since
   * one may compose with a capital where it did not with the small letter, and C wants normal form
   * C. So is the Devanagari nukta, which gcc 12 wrongly takes to break that form.
   */
  private static final UnicodeSet PORTABLE =
      new UnicodeSet(
              "[[[:L:][:Mn:][:Mc:][:Nd:]]&[:XID_Continue:]&[:Age=3.0:]-[:Script=Inherited:]]")
          .remove(NUKTA)
          .freeze();

  private static final Map<Character, String> PLAIN = Map.of('-', "_", '.', "_", '_', "_");
  private static final Map<Character, String> EXACT =
      Map.of('-', "_dash_", '.', "_dot_", '_', "_low_");

  /** Longer identifiers are shortened, since C# allows only 512 characters. */
  private static final int LONGEST = 200;

  private Identifiers() {}

  /** Returns {@code A_B} for each of {@code a-b}, {@code a.b} and {@code a_b}. */
  static String plain(String name) {
    return spell(name, PLAIN);
  }

  /**
   * Returns an identifier that no other name can have, plain or exact, such as {@code A_dash_B} for
   * {@code a-b}.
   */
  static String exact(String name) {
    return spell(name, EXACT);
  }

  private static String spell(String name, Map<Character, String> separators) {
    StringBuilder spelled = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char each = name.charAt(i);
      if (separators.containsKey(each)) {
        spelled.append(separators.get(each));
      } else if (isPortable(each, i)) {
        spelled.append(capital(each));
      } else {
        spelled.append('u').append(HexFormat.of().toHexDigits(each));
      }
    }
    return spelled.length() <= LONGEST ? spelled.toString() : shortened(spelled.toString());
  }

  private static boolean isPortable(char letter, int position) {
    return PORTABLE.contains(letter)
        && (position > 0 || UCharacter.hasBinaryProperty(letter, UProperty.XID_START));
  }

  /**
   * Returns a letter's capital, or the letter itself if another letter has the same capital, as
   * Turkish {@code ı} and {@code i} do.
   */
  private static char capital(char letter) {
    int capital = UCharacter.toUpperCase(letter);
    boolean isItsOwn = Caseless.fold(Character.toString(capital)).equals(String.valueOf(letter));
    return isItsOwn && PORTABLE.contains(capital) ? (char) capital : letter;
  }

  private static String shortened(String identifier) {
    String digest = UUID.nameUUIDFromBytes(identifier.getBytes(UTF_8)).toString().replace("-", "");
    return identifier.substring(0, LONGEST) + "_etc_" + digest;
  }
}
