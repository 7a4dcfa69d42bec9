#nullable enable

using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using static Narc.Crossing;

namespace Narc
{
    /// <summary>Something said. It is immutable, and may be kept.</summary>
    public sealed class Line
    {
        readonly Runtime.Line inner;
        IReadOnlyDictionary<string, string>? metadata;
        IReadOnlyList<Part>? parts;

        Line(Runtime.Line inner) => this.inner = inner;

        /// <summary>Its words, in the language that the world spoke when it was made.</summary>
        public string Text => inner.text();

        /// <summary>The name of its recording.</summary>
        public string Id => inner.id();

        /// <summary>How long it usually lasts.</summary>
        public long Millis => inner.millis();

        /// <summary>The project's own marks on it.</summary>
        public IReadOnlyDictionary<string, string> Metadata => metadata ??= MetadataOf(inner.metadata());

        /// <summary>The written lines that went into it.</summary>
        public IReadOnlyList<Part> Parts => parts ??= ListOf(inner.parts(), part => new Part((Runtime.Line_Part)part));

        /// <inheritdoc/>
        public override string ToString() => Text;

        [return: NotNullIfNotNull("inner")]
        internal static Line? Of(Runtime.Line? inner) => inner == null ? null : inner.Counterpart ??= new Line(inner);

        /// <summary>One written line that went into what was said.</summary>
        public sealed class Part
        {
            internal Part(Runtime.Line_Part inner)
            {
                Id = inner.id();
                Alternatives = ListOf(inner.alternatives(), position => ((Runtime.Integer)position).value);
            }

            /// <summary>The written line's id.</summary>
            public string Id { get; }

            /// <summary>Which of each of its sets of alternatives was said.</summary>
            public IReadOnlyList<int> Alternatives { get; }
        }
    }
}
