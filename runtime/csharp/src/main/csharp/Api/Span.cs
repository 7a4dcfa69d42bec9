#nullable enable

using System.Collections.Generic;
using static Narc.Crossing;

namespace Narc
{
    /// <summary>A style in a line. A cue, such as a pause, starts and ends at one point.</summary>
    public sealed class Span
    {
        readonly Runtime.Span inner;

        internal Span(Runtime.Span inner)
        {
            this.inner = inner;
            Arguments = ListOf(inner.arguments(), argument => (string)argument);
        }

        /// <summary>The style's name, in lower case.</summary>
        public string Name => inner.name();

        /// <summary>Its arguments as they were typed. That of a pause is a number of milliseconds.</summary>
        public IReadOnlyList<string> Arguments { get; }

        /// <summary>Where it starts in the line's text, as Substring counts.</summary>
        public int Start => inner.start();

        /// <summary>The position just after its text.</summary>
        public int End => inner.end();

        /// <summary>How many styles are around it.</summary>
        public int Depth => inner.depth();

        /// <inheritdoc/>
        public override string ToString() => inner.ToString();
    }
}
