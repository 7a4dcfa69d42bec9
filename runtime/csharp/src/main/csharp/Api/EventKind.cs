#nullable enable

namespace Narc
{
    /// <summary>Later versions add kinds, so ignore those that you do not know.</summary>
    public enum EventKind
    {
        /// <summary>The content or the game has made a mistake.</summary>
        Problem,

        /// <summary>An actor starts a line.</summary>
        LineStarted,

        /// <summary>A line has been spoken to its end.</summary>
        LineEnded,

        /// <summary>A line was cut off.</summary>
        LineCut,

        /// <summary>A script asks the game to do something.</summary>
        Action,

        /// <summary>An actor is to walk somewhere.</summary>
        GoTo,

        /// <summary>An actor has reached its slot.</summary>
        Animate,

        /// <summary>An actor's order no longer stands.</summary>
        Stop,

        /// <summary>The player is asked how to take an exchange.</summary>
        ReplyWanted,

        /// <summary>The player is offered the parts of a sentence.</summary>
        PicksOffered,

        /// <summary>Such a question or offer no longer stands.</summary>
        ChoiceClosed,

        /// <summary>A talk is over.</summary>
        TalkEnded,

        /// <summary>The player is offered replies.</summary>
        MenuOffered,

        /// <summary>A menu no longer stands.</summary>
        MenuClosed,
    }
}
