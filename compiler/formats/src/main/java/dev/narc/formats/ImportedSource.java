package dev.narc.formats;

import java.util.List;
import java.util.Optional;

/**
 * The result of importing a file.
 *
 * @param name what the source calls its block, which is also safe as the stem of a file's name
 * @param source empty if any notice is an error
 */
public record ImportedSource(String name, Optional<String> source, List<FileNotice> notices) {}
