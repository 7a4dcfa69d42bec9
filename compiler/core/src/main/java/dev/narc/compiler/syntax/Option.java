package dev.narc.compiler.syntax;

import dev.narc.compiler.source.Span;
import java.util.List;

/** A name and its values: an option in square brackets, a mark in a line, or a setting. */
public record Option(Name name, List<Expression> values, Span span) {}
