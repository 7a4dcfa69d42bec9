package dev.narc.runtime.languages;

import dev.narc.runtime.addon.LineTranslator;
import dev.narc.runtime.core.choose.LineLengthLimit;
import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.choose.TranslatableLine;
import dev.narc.runtime.core.state.Cast;
import dev.narc.runtime.core.table.BranchIdentities;
import dev.narc.runtime.core.table.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The packs that a world has been given, and the language that it speaks. */
public final class Translator implements LineTranslator {
  /** Sorted, so that packs which serve equally well have one order on every platform. */
  private final Map<String, PackFile> packs = new TreeMap<>();

  private String language = "";

  /** The packs that serve the language, nearest first. */
  private final List<PackFile> chain = new ArrayList<>();

  /** Adds a pack, in place of any other for its language. */
  public void add(PackFile pack) {
    packs.put(ServedLanguages.key(pack.language()), pack);
    speak(language);
  }

  /** Returns the language of each pack. */
  public List<String> packLanguages() {
    List<String> codes = new ArrayList<>();
    packs.values().forEach(pack -> codes.add(pack.language()));
    return codes;
  }

  public String language() {
    return language;
  }

  /** Turns to a language, and returns whether any pack serves it. */
  public boolean speak(String code) {
    language = code;
    String wanted = ServedLanguages.key(code);
    chain.clear();
    for (PackFile pack : packs.values()) {
      if (pack.served().rank(wanted) > 0) {
        chain.add(pack);
      }
    }
    chain.sort((one, other) -> nearness(other, wanted) - nearness(one, wanted));
    return !chain.isEmpty();
  }

  /** Of packs of one rank, such as {@code zh} and {@code zh-Hans}, the one asked for is first. */
  private static int nearness(PackFile pack, String wanted) {
    return ServedLanguages.key(pack.language()).equals(wanted)
        ? Integer.MAX_VALUE
        : pack.served().rank(wanted);
  }

  @Override
  public @Nullable String text(SpokenLine line, String speaker, Cast cast) {
    if (chain.isEmpty() || line.translatables().isEmpty()) {
      return null;
    }
    StringBuilder text = new StringBuilder();
    for (TranslatableLine translatable : line.translatables()) {
      LineLengthLimit.append(text, text.length() == 0 ? "" : " ");
      LineLengthLimit.append(
          text, LineLengthLimit.finish(new StringBuilder(say(translatable, speaker, cast))));
    }
    return LineLengthLimit.finish(text);
  }

  @Override
  public boolean isImpersonal(SpokenLine line) {
    for (PackFile pack : chain) {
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

  @Override
  public String displayName(TranslatableLine.Person actor) {
    return actor.renamed()
        ? actor.displayName()
        : name(PackFile.NAME + actor.name(), actor.displayName());
  }

  String displayName(TranslatableLine.KindValue value) {
    return name(PackFile.KIND_VALUE + value.kind() + "." + value.name(), value.displayName());
  }

  private String name(String id, String inSource) {
    for (PackFile pack : chain) {
      Template name = pack.find(id, BranchIdentities.digest(inSource));
      if (name != null) {
        return name.text();
      }
    }
    return inSource;
  }

  String say(TranslatableLine translatable, String speaker, Cast cast) {
    TranslationFiller best = null;
    for (PackFile pack : chain) {
      Template template = pack.find(translatable.id(), translatable.fingerprint());
      if (template != null
          && !needsLostTag(template, cast)
          && (template.kind() == Template.Kind.WORDS
              || template.number() == translatable.digest())) {
        best = new TranslationFiller(this, pack, template, translatable, speaker, cast);
        if (template.kind() != Template.Kind.COPY) {
          break;
        }
      }
    }
    return best == null ? translatable.text() : best.text();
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
