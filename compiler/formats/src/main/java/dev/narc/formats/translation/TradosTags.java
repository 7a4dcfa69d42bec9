package dev.narc.formats.translation;

import dev.narc.formats.FileNotices;
import dev.narc.formats.translation.XmlNode.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the tags of a file from Trados stand for. Its units give only their ids: the header defines
 * them, and text that is locked has a unit of its own.
 */
final class TradosTags {
  static final TradosTags NONE = new TradosTags(Map.of());

  private final Map<TagSide.Key, String> codes;
  private final Map<String, Element> lockedSources = new HashMap<>();

  private TradosTags(Map<TagSide.Key, String> codes) {
    this.codes = codes;
  }

  /** Returns the tags that a {@code <file>} defines. */
  static TradosTags of(Element file) {
    List<Element> lists =
        file.child("header").map(Element::children).orElse(List.of()).stream()
            .filter(it -> it.is("tag-defs"))
            .toList();
    if (lists.isEmpty()) {
      return NONE;
    }
    TradosTags tags = new TradosTags(new HashMap<>());
    lists.forEach(list -> list.children("tag").forEach(tags::define));
    file.descendants()
        .filter(it -> it.is("trans-unit") && it.attribute("translate").equals("no"))
        .forEach(
            unit ->
                unit.child("source")
                    .ifPresent(source -> tags.lockedSources.put(unit.attribute("id"), source)));
    return tags;
  }

  private void define(Element tag) {
    for (Element part : tag.children()) {
      if (part.is("bpt") || part.is("ept") || part.is("ph")) {
        codes.put(TagSide.of(part).withId(tag.attribute("id")), part.ownText());
      }
    }
  }

  Optional<String> code(TagSide.Key tag) {
    return Optional.ofNullable(codes.get(tag));
  }

  /** Returns the locked text that a tag refers to, if it does. */
  Optional<String> lockedText(Element tag) {
    // Locked text is read without the other locked texts, so that none can refer to itself.
    TradosTags unlocked = new TradosTags(codes);
    return Optional.ofNullable(lockedSources.get(tag.attribute("xid")))
        .map(source -> new XliffText(unlocked, new FileNotices()).of(source));
  }
}
