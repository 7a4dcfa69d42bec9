package dev.narc.runtime.language;

import dev.narc.runtime.speech.Clipping;
import dev.narc.runtime.speech.Phrase;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Cast;
import dev.narc.runtime.table.Identities;
import dev.narc.runtime.table.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The packs that a world has been given, and the language that it speaks. */
public final class Translator {
  /** Sorted, so that packs which serve equally well have one order on every platform. */
  private final Map<String, Pack> packs = new TreeMap<>();

  private String language = "";

  /** The packs that serve the language, nearest first. */
  private final List<Pack> chain = new ArrayList<>();

  /** Adds a pack, in place of any other for its language. */
  public void add(Pack pack) {
    packs.put(Reach.key(pack.language()), pack);
    speak(language);
  }

  /** Turns to a language, and returns whether any pack serves it. */
  public boolean speak(String code) {
    language = code;
    String wanted = Reach.key(code);
    chain.clear();
    for (Pack pack : packs.values()) {
      if (pack.reach().rank(wanted) > 0) {
        chain.add(pack);
      }
    }
    chain.sort((one, other) -> nearness(other, wanted) - nearness(one, wanted));
    return !chain.isEmpty();
  }

  /** Of packs of one rank, such as {@code zh} and {@code zh-Hans}, the one asked for is first. */
  private static int nearness(Pack pack, String wanted) {
    return Reach.key(pack.language()).equals(wanted)
        ? Integer.MAX_VALUE
        : pack.reach().rank(wanted);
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
      Template template = pack.find(line.parts().get(0).id(), 0);
      if (template != null && !isImpersonal(template)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isImpersonal(Template template) {
    boolean impersonal =
        template.kind() != Template.Kind.SELECTION || template.slot() >= Template.FIRST;
    for (Template part : template.parts()) {
      impersonal &= isImpersonal(part);
    }
    return impersonal;
  }

  public String displayName(Phrase.Person actor) {
    for (Pack pack : chain) {
      Template name =
          actor.renamed()
              ? null
              : pack.find(Pack.NAME + actor.name(), Identities.digest(actor.displayName()));
      if (name != null) {
        return name.text();
      }
    }
    return actor.displayName();
  }

  String say(Phrase phrase, String speaker, Cast cast) {
    Rendition best = null;
    for (Pack pack : chain) {
      Template template = pack.find(phrase.id(), phrase.fingerprint());
      if (template != null
          && !needsLostTag(template, cast)
          && (template.kind() == Template.Kind.WORDS || template.number() == phrase.digest())) {
        best = new Rendition(this, pack, template, phrase, speaker, cast);
        if (template.kind() != Template.Kind.COPY) {
          break;
        }
      }
    }
    return best == null ? phrase.text() : best.text();
  }

  /** Whether a translation selects by a tag that has since been renamed or removed. */
  private static boolean needsLostTag(Template template, Cast cast) {
    boolean needs =
        template.kind() == Template.Kind.IF_TAG
            && template.number() != 0
            && !cast.isTagInTables(template.text());
    for (Template part : template.parts()) {
      needs |= needsLostTag(part, cast);
    }
    return needs;
  }
}
