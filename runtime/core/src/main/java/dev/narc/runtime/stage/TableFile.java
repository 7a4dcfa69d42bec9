package dev.narc.runtime.stage;

import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.format.Sections;
import dev.narc.runtime.table.AddOnSection;
import dev.narc.runtime.table.Branches;
import dev.narc.runtime.table.Code;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Points;
import dev.narc.runtime.table.Scripts;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Talks;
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
    if (file.has(Points.SECTION)) {
      if (!AddOns.areIncluded()) {
        throw BadFile.needsAddOn("scenes");
      }
      sections.add(Points.read(file.get(Points.SECTION), names, branches));
    }
    if (file.has(Social.SECTION)) {
      if (!AddOns.areIncluded()) {
        throw BadFile.needsAddOn("social");
      }
      sections.add(Social.read(file.get(Social.SECTION), names, code, branches.size()));
    }
    if (file.has(Talks.SECTION)) {
      if (!AddOns.areIncluded()) {
        throw BadFile.needsAddOn("talks");
      }
      sections.add(Talks.read(file.get(Talks.SECTION), names, branches, scripts));
    }
    return List.copyOf(sections);
  }
}
