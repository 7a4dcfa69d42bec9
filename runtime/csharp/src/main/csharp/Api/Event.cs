#nullable enable

using System;
using System.Collections.Generic;
using static Narc.Crossing;

namespace Narc
{
    /// <summary>Something for the game to read, which may be kept. What its kind does not have is 0, null or empty.</summary>
    public sealed class Event : Arguments, IDisposable
    {
        readonly Runtime.Event inner;

        /// <summary>Its lines are put into words now, so that a later change of language does not reach them.</summary>
        internal Event(Runtime.Event inner) : base(inner)
        {
            this.inner = inner;
            Kind = (EventKind)inner.kind().ordinal();
            Actor = Kind == EventKind.Problem ? null : Actor.Of(inner.actor());
            Line = IsOfLine ? Line.Of(inner.line()) : null;
            LastLine = IsOfMenu ? Line.Of(inner.lastLine()) : null;
            Replies = ListOf(IsOfMenu ? inner.replies() : Runtime.List.of(), reply => new Reply((Runtime.Reply)reply));
            Picks = ListOf(
                IsOfPrompt ? inner.picks() : Runtime.List.of(),
                pick => ListOf((Runtime.List)pick, line => Line.Of((Runtime.Line)line)));
        }

        /// <summary>What has happened.</summary>
        public EventKind Kind { get; }

        /// <summary>Whether it is being told again, since the world was restored.</summary>
        public bool IsRepeat => inner.isRepeat();

        /// <summary>The game time at which it happened, which may be inside a long advance.</summary>
        public long Time => inner.time();

        /// <summary>A problem's text, or else a few words for a log.</summary>
        public string Message => inner.message();

        /// <summary>Whom it is about. A problem has nobody.</summary>
        public Actor? Actor { get; }

        /// <summary>What the game hands back to finish it or to answer it.</summary>
        public long Ticket => Kind == EventKind.Problem ? 0 : inner.ticket();

        /// <summary>The line that starts, ends or is cut.</summary>
        public Line? Line { get; }

        /// <summary>That line's channel.</summary>
        public string Channel => IsOfLine ? inner.channel() : "";

        /// <summary>An action's name.</summary>
        public string Action => Kind == EventKind.Action ? inner.action() : "";

        /// <summary>Whether the script waits until the game finishes that action.</summary>
        public bool Waits => Kind == EventKind.Action && inner.waits();

        /// <summary>Where the actor is to be.</summary>
        public double X => IsOfOrder ? inner.x() : 0;

        /// <summary>Where the actor is to be.</summary>
        public double Y => IsOfOrder ? inner.y() : 0;

        /// <summary>Whether the game gave that position a height.</summary>
        public bool HasHeight => IsOfOrder && inner.hasHeight();

        /// <summary>The height at which the actor is to be, or 0 if there is none.</summary>
        public double Height => IsOfOrder ? inner.height() : 0;

        /// <summary>The point that the actor is going to or is at.</summary>
        public string Point => IsOfOrder ? inner.point() : "";

        /// <summary>Its slot there.</summary>
        public string Slot => IsOfOrder ? inner.slot() : "";

        /// <summary>That slot's animation.</summary>
        public string Animation => IsOfOrder ? inner.animation() : "";

        /// <summary>The exchange or the talk.</summary>
        public string Topic => IsOfPrompt ? inner.topic() : "";

        /// <summary>The talk's node.</summary>
        public string Node => IsOfPrompt ? inner.node() : "";

        /// <summary>For each pick, the fragments that it offers.</summary>
        public IReadOnlyList<IReadOnlyList<Line>> Picks { get; }

        /// <summary>A menu's replies.</summary>
        public IReadOnlyList<Reply> Replies { get; }

        /// <summary>What a menu's script said last, or null if it has said nothing.</summary>
        public Line? LastLine { get; }

        /// <summary>The game time at which a menu takes silence for an answer, or null if it never does.</summary>
        public long? Deadline => IsOfMenu && inner.deadline() >= 0 ? inner.deadline() : (long?)null;

        bool IsOfLine => Kind is EventKind.LineStarted or EventKind.LineEnded or EventKind.LineCut;
        bool IsOfOrder => Kind is EventKind.GoTo or EventKind.Animate;
        bool IsOfPrompt => Kind is >= EventKind.ReplyWanted and <= EventKind.TalkEnded;
        bool IsOfMenu => Kind is EventKind.MenuOffered or EventKind.MenuClosed;

        /// <summary>Returns a copy in the language that the world speaks now.</summary>
        public Event Retell() => new Event(inner);

        /// <summary>Does nothing, since an event is collected as any other object is.</summary>
        public void Dispose()
        {
        }

        /// <inheritdoc/>
        public override string ToString() => Kind + ": " + Message;
    }
}
