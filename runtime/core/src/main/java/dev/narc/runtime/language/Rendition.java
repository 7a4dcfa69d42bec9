package dev.narc.runtime.language;

import dev.narc.runtime.speech.Clipping;
import dev.narc.runtime.speech.Phrase;
import dev.narc.runtime.state.Cast;
import dev.narc.runtime.text.Caseless;
import dev.narc.runtime.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** Fills one translated line in, with the values that its source was said with. */
final class Rendition {
  private final Translator translator;
  private final Pack pack;
  private final Wording line;
  private final String speaker;
  private final Cast cast;

  /** By slot. A called line is replaced by its text, so that repeating it costs no more work. */
  private final List<List<Object>> fills = new ArrayList<>();

  private final int[] uses;
  private final StringBuilder text = new StringBuilder();

  Rendition(
      Translator translator, Pack pack, Wording line, Phrase phrase, String speaker, Cast cast) {
    this.translator = translator;
    this.pack = pack;
    this.line = line;
    this.speaker = speaker;
    this.cast = cast;
    for (String role : List.of(speaker, phrase.listener())) {
      fills.add(role.isEmpty() ? List.of() : List.of(new Phrase.Person(role, role, false)));
    }
    phrase.fills().forEach(each -> fills.add(new ArrayList<>(each)));
    this.uses = new int[fills.size()];
  }

  String text() {
    add(line);
    return text.toString();
  }

  private void add(Wording wording) {
    List<Wording> parts = wording.parts();
    switch (wording.kind()) {
      case WORDS -> Clipping.append(text, wording.text());
      case FILL -> Clipping.append(text, show(next(wording.slot())));
      case ALTERNATIVES -> {
        int arm = next(wording.slot()) instanceof Double taken ? taken.intValue() : 0;
        if (arm >= 0 && arm < parts.size()) {
          add(parts.get(arm));
        }
      }
      case SELECTION -> {
        Object subject = next(wording.slot());
        for (Wording arm : parts) {
          if (accepts(arm, subject)) {
            add(arm);
            break;
          }
        }
      }
      default -> parts.forEach(this::add);
    }
  }

  /** Returns a slot's fills in turn, and then its last again. With none it gives empty text. */
  private Object next(int slot) {
    if (slot >= fills.size() || fills.get(slot).isEmpty()) {
      return "";
    }
    List<Object> all = fills.get(slot);
    int position = Math.min(uses[slot]++, all.size() - 1);
    if (all.get(position) instanceof Phrase called) {
      all.set(position, translator.say(called, speaker, cast));
    }
    return all.get(position);
  }

  private String show(Object fill) {
    if (fill instanceof Double number) {
      return Numbers.print(number).replace(".", pack.point());
    }
    return fill instanceof Phrase.Person actor ? translator.displayName(actor) : (String) fill;
  }

  private boolean accepts(Wording arm, Object subject) {
    int form = (int) arm.number();
    return switch (arm.kind()) {
      case IF_NUMBER -> subject instanceof Double number && number == arm.number();
      case IF_FORM ->
          subject instanceof Double number
              && form >= 0
              && form < pack.forms().size()
              && PluralTest.anyHolds(pack.forms().get(form), number);
      case IF_TEXT -> subject instanceof String words && Caseless.same(words, arm.text());
      case IF_TAG ->
          subject instanceof Phrase.Person holder && cast.carries(holder.name(), arm.text());
      default -> true;
    };
  }
}
