package dev.narc.runtime.language;

import dev.narc.runtime.speech.Clipping;
import dev.narc.runtime.speech.Phrase;
import dev.narc.runtime.state.Cast;
import dev.narc.runtime.table.Template;
import dev.narc.runtime.text.Caseless;
import dev.narc.runtime.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** Fills one translated line in, with the values that its source was said with. */
final class Rendition implements Template.Filler {
  private final Translator translator;
  private final Pack pack;
  private final Template line;
  private final String speaker;
  private final Cast cast;

  /** By slot. A called line is replaced by its text, so that repeating it costs no more work. */
  private final List<List<Object>> fills = new ArrayList<>();

  private final int[] uses;
  private final StringBuilder text = new StringBuilder();

  Rendition(
      Translator translator, Pack pack, Template line, Phrase phrase, String speaker, Cast cast) {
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
    line.fill(this);
    return text.toString();
  }

  @Override
  public void append(String words) {
    Clipping.append(text, words);
  }

  @Override
  public boolean appendSlot(int slot) {
    append(show(next(slot)));
    return true;
  }

  @Override
  public int choose(Template choice) {
    Object subject = next(choice.slot());
    if (choice.kind() == Template.Kind.ALTERNATIVES) {
      int arm = subject instanceof Double taken ? taken.intValue() : 0;
      return arm >= 0 && arm < choice.parts().size() ? arm : NO_PART;
    }
    for (int arm = 0; arm < choice.parts().size(); arm++) {
      if (accepts(choice.parts().get(arm), subject)) {
        return arm;
      }
    }
    return NO_PART;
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

  private boolean accepts(Template arm, Object subject) {
    int form = (int) arm.number();
    return switch (arm.kind()) {
      case IF_NUMBER -> subject instanceof Double number && number == arm.number();
      case IF_FORM ->
          subject instanceof Double number
              && form >= 0
              && form < pack.forms().size()
              && pack.forms().get(form).holds(number);
      case IF_TEXT -> subject instanceof String words && Caseless.same(words, arm.text());
      case IF_TAG ->
          subject instanceof Phrase.Person holder && cast.carries(holder.name(), arm.text());
      case WORDS, FILL, SEQUENCE, COPY, ALTERNATIVES, SELECTION -> true;
    };
  }
}
