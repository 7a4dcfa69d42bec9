package dev.narc.runtime.talks;

import dev.narc.runtime.core.choose.Trace;

/** Tells the trace that a character's emotions lead a talk from one node to the next. */
public record NodeChoice(TalkTable.Talk talk, Mood mood, TalkTable.Node from, TalkTable.Node to)
    implements Trace.Report {}
