#nullable enable

using System.Collections.Generic;
using static Narc.Crossing;

namespace Narc
{
    /// <summary>One entry of a menu. It is immutable, and may be kept.</summary>
    public sealed class Reply
    {
        readonly Runtime.Reply inner;

        internal Reply(Runtime.Reply inner)
        {
            this.inner = inner;
            Metadata = MetadataOf(inner.metadata());
        }

        /// <summary>Its branch's id, or else the id of its words.</summary>
        public string Id => inner.id();

        /// <summary>What the menu shows.</summary>
        public string Label => inner.label();

        /// <summary>The label as a line, which has its styles.</summary>
        public Line LabelLine => Line.Of(inner.labelLine());

        /// <summary>The project's own marks on its words.</summary>
        public IReadOnlyDictionary<string, string> Metadata { get; }

        /// <summary>Whether it can be chosen. One that is marked shown is listed even when it cannot.</summary>
        public bool IsAvailable => inner.isAvailable();

        /// <summary>Whether it has ever been chosen, in this menu or an earlier one.</summary>
        public bool WasChosen => inner.wasChosen();

        /// <inheritdoc/>
        public override string ToString() => Label;
    }
}
