package dev.narc.runtime.talk;

import dev.narc.runtime.speech.Trace;
import dev.narc.runtime.table.Talks;

/** Tells the trace that a character's emotions lead a talk from one node to the next. */
public record NodeChoice(Talks.Talk talk, Mood mood, Talks.Node from, Talks.Node to)
    implements Trace.Report {}
