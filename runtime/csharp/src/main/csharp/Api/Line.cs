#nullable enable

using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using static Narc.Crossing;

namespace Narc
{
    /// <summary>Something said. It is immutable, and may be kept.</summary>
    public sealed class Line
    {
        internal readonly Runtime.Line Inner;
        IReadOnlyDictionary<string, string>? metadata;
        IReadOnlyList<Part>? parts;
        IReadOnlyList<Span>? spans;

        Line(Runtime.Line inner) => Inner = inner;

        /// <summary>Its words, in the language that the world spoke when it was made.</summary>
        public string Text => Inner.text();

        /// <summary>Its styles, in the order in which they open.</summary>
        public IReadOnlyList<Span> Spans => spans ??= ListOf(Inner.spans(), span => new Span((Runtime.Span)span));

        /// <summary>The name of its recording.</summary>
        public string Id => Inner.id();

        /// <summary>Where it was written, such as <c>bye.txt:7</c>. It is empty for stripped tables.</summary>
        public string Source => Inner.source();

        /// <summary>How long it usually lasts.</summary>
        public long Millis => Inner.millis();

        /// <summary>The project's own marks on it.</summary>
        public IReadOnlyDictionary<string, string> Metadata => metadata ??= MetadataOf(Inner.metadata());

        /// <summary>The written lines that went into it.</summary>
        public IReadOnlyList<Part> Parts => parts ??= ListOf(Inner.parts(), part => new Part((Runtime.Line_Part)part));

        /// <summary>Returns it as rich text, with all its words escaped.</summary>
        /// <param name="markup">What will read the result.</param>
        /// <param name="tags">
        /// By a style's name in lower case, a pattern in which {} is the text and {1} to {9} are the arguments.
        /// The styles i and b need none, and any other without one is left out.
        /// </param>
        public string Render(Markup markup, IReadOnlyDictionary<string, string>? tags = null)
        {
            var patterns = new Runtime.HashMap();
            foreach (KeyValuePair<string, string> tag in tags ?? NoEntries)
            {
                patterns.put(tag.Key, Given(tag.Value, nameof(tags)));
            }
            return Inner.render(markup switch
            {
                Markup.Html => Runtime.Markup._HTML,
                Markup.Bbcode => Runtime.Markup._BBCODE,
                Markup.TextMeshPro => Runtime.Markup._TEXT_MESH_PRO,
                _ => throw new ArgumentException("there is no such markup", nameof(markup)),
            }, patterns);
        }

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
