package dev.narc.formats.translation;

import java.util.List;

record PoFile(List<String> comments, List<String> header, List<Unit> units) implements TranslationFile {}
