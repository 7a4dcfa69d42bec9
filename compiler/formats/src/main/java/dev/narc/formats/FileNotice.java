package dev.narc.formats;

/**
 * Something to tell the user about the file being imported.
 *
 * @param line counted from 1
 * @param isError whether the notice stops the import
 */
public record FileNotice(int line, boolean isError, String message) {}
