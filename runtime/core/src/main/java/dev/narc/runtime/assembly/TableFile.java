package dev.narc.runtime.assembly;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Sections;
import dev.narc.runtime.core.table.AddOnSection;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Scripts;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.TalkTable;
import dev.narc.runtime.voices.VoiceTable;
import dev.narc.runtime.words.WordsTable;
import java.util.ArrayList;
import java.util.List;

/** Reads a {@code .narc} file: the core's sections, and those of the add-ons that it needs. */
public final class TableFile {
  private TableFile() {}

  /** Reads and checks a whole file, or throws {@link BadFile}. It keeps no hold on the array. */
  public static Layout read(byte[] bytes) {
    return Layout.read(bytes, TableFile::readAddOns);
  }

  private static List<AddOnSection> readAddOns(
      Sections file, Declarations names, Code code, Branches branches, Scripts scripts) {
    List<AddOnSection> sections = new ArrayList<>();
    if (file.has(PointTable.SECTION)) {
      if (!AddOns.areIncluded()) {
        throw BadFile.needsAddOn("scenes");
      }
      sections.add(PointTable.read(file.get(PointTable.SECTION), names, branches));
    }
    if (file.has(SocialTable.SECTION)) {
      if (!AddOns.areIncluded()) {
        throw BadFile.needsAddOn("social");
      }
      sections.add(SocialTable.read(file.get(SocialTable.SECTION), names, code, branches.size()));
    }
    if (file.has(TalkTable.SECTION)) {
      if (!AddOns.areIncluded()) {
        throw BadFile.needsAddOn("talks");
      }
      sections.add(TalkTable.read(file.get(TalkTable.SECTION), names, branches, scripts));
    }
    if (file.has(WordsTable.SECTION)) {
      if (!AddOns.areIncluded()) {
        throw BadFile.needsAddOn("words");
      }
      sections.add(WordsTable.read(file.get(WordsTable.SECTION)));
    }
    if (AddOns.areIncluded() && file.has(VoiceTable.SECTION)) {
      sections.add(VoiceTable.read(file.get(VoiceTable.SECTION), branches));
    }
    return List.copyOf(sections);
  }
}
