package dev.narc.runtime.language;

import dev.narc.runtime.speech.Clipping;
import dev.narc.runtime.speech.Phrase;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Cast;
import dev.narc.runtime.text.Caseless;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The packs that a world has been given, and the language that it speaks. */
public final class Translator {
  private final Map<String, Pack> packs = new HashMap<>();
  private String language = "";

  /** The packs that serve the language, nearest first. */
  private final List<Pack> chain = new ArrayList<>();

  /** Adds a pack, in place of any other for its language. */
  public void add(Pack pack) {
    packs.put(key(pack.language()), pack);
    speak(language);
  }

  public void clear() {
    packs.clear();
    chain.clear();
  }

  /** Turns to a language, and returns whether it or a parent of it has a pack. */
  public boolean speak(String code) {
    language = code;
    chain.clear();
    for (String each : lineage(code)) {
      if (packs.containsKey(each)) {
        chain.add(packs.get(each));
      }
    }
    return !chain.isEmpty();
  }

  /** Returns a code as it is compared, and then its parents: {@code fr-ca}, {@code fr}. */
  public static List<String> lineage(String code) {
    List<String> codes = new ArrayList<>();
    for (String each = key(code);
        !each.isEmpty();
        each = each.substring(0, Math.max(0, each.lastIndexOf('-')))) {
      codes.add(each);
    }
    return codes;
  }

  private static String key(String code) {
    return Caseless.fold(code).replace('_', '-');
  }

  public String text(Spoken line, String speaker, Cast cast) {
    if (chain.isEmpty()) {
      return line.text();
    }
    StringBuilder text = new StringBuilder();
    for (Phrase phrase : line.phrases()) {
      Clipping.append(text, text.length() == 0 ? "" : " ");
      Clipping.append(text, Clipping.finish(new StringBuilder(say(phrase, speaker, cast))));
    }
    return Clipping.finish(text);
  }

  /** Whether the text of a plain line is the same whoever says it, and to whomever. */
  public boolean isImpersonal(Spoken line) {
    for (Pack pack : chain) {
      Wording wording = pack.find(line.parts().get(0).id());
      if (wording != null && !wording.isImpersonal()) {
        return false;
      }
    }
    return true;
  }

  public String displayName(Phrase.Person actor) {
    for (Pack pack : chain) {
      Wording name = actor.renamed() ? null : pack.find(Pack.NAME + actor.name());
      if (name != null) {
        return name.text();
      }
    }
    return actor.displayName();
  }

  String say(Phrase phrase, String speaker, Cast cast) {
    Rendition best = null;
    for (Pack pack : chain) {
      Wording wording = pack.find(phrase.id());
      if (wording != null
          && (wording.kind() == Wording.Kind.WORDS || wording.number() == phrase.digest())) {
        best = new Rendition(this, pack, wording, phrase, speaker, cast);
        if (wording.kind() != Wording.Kind.COPY) {
          break;
        }
      }
    }
    return best == null ? phrase.text() : best.text();
  }
}
