package dev.narc.runtime.languages;

import dev.narc.runtime.core.choose.LineLengthLimit;
import dev.narc.runtime.core.choose.TranslatableLine;
import dev.narc.runtime.core.state.Cast;
import dev.narc.runtime.core.table.Template;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.core.text.Markers;
import dev.narc.runtime.core.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** Fills one translated line in, with the values that its source was said with. */
final class TranslationFiller implements Template.Filler {
  /** The text of a called line, which unlike a value may have styles. */
  private record Called(String marked) {}

  private final Translator translator;
  private final PackFile pack;
  private final Template line;
  private final String speaker;
  private final Cast cast;

  /** By slot. A called line is replaced by its text, so that repeating it costs no more work. */
  private final List<List<Object>> fills = new ArrayList<>();

  private final int[] uses;
  private final StringBuilder text = new StringBuilder();

  TranslationFiller(
      Translator translator,
      PackFile pack,
      Template line,
      TranslatableLine translatable,
      String speaker,
      Cast cast) {
    this.translator = translator;
    this.pack = pack;
    this.line = line;
    this.speaker = speaker;
    this.cast = cast;
    for (String role : List.of(speaker, translatable.listener())) {
      fills.add(
          role.isEmpty() ? List.of() : List.of(new TranslatableLine.Person(role, role, false)));
    }
    translatable.fills().forEach(each -> fills.add(new ArrayList<>(each)));
    this.uses = new int[fills.size()];
  }

  String text() {
    line.fill(this);
    return text.toString();
  }

  @Override
  public void append(String words) {
    LineLengthLimit.append(text, words);
  }

  @Override
  public boolean appendSlot(int slot) {
    Object fill = next(slot);
    append(fill instanceof Called called ? called.marked() : Markers.replacedIn(show(fill)));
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
    if (all.get(position) instanceof TranslatableLine called) {
      all.set(position, new Called(translator.say(called, speaker, cast)));
    }
    return all.get(position);
  }

  private String show(Object fill) {
    if (fill instanceof Double number) {
      return Numbers.print(number).replace(".", pack.point());
    }
    if (fill instanceof TranslatableLine.KindValue value) {
      return translator.displayName(value);
    }
    return fill instanceof TranslatableLine.Person actor
        ? translator.displayName(actor)
        : (String) fill;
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
      case IF_TEXT ->
          subject instanceof TranslatableLine.KindValue value
              ? Caseless.same(value.name(), arm.text())
              : subject instanceof String words && Caseless.same(words, arm.text());
      case IF_TAG ->
          subject instanceof TranslatableLine.Person holder
              && cast.carries(holder.name(), arm.text());
      case WORDS, FILL, SEQUENCE, COPY, ALTERNATIVES, SELECTION -> true;
    };
  }
}
