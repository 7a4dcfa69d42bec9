package dev.narc.formats.translation;

import java.util.List;

interface TranslationFile {
  List<Unit> units();
}
