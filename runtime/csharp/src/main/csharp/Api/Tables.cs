#nullable enable

using static Narc.Crossing;

namespace Narc
{
    /// <summary>A compiled project. Any number of worlds, on any threads, can share it.</summary>
    public sealed class Tables : Handle
    {
        internal readonly Runtime.Tables Inner;

        Tables(Runtime.Tables inner) : base(inner) => Inner = inner;

        /// <summary>Reads what <c>narc compile</c> wrote, or throws a <see cref="LoadException"/>.</summary>
        public static Tables Load(byte[] bytes) =>
            new Tables(LoadException.Around(() => Runtime.Tables.load(Given(bytes, nameof(bytes)))));

        /// <summary>Returns where the line with an id was written, as <see cref="Line.Source"/> does.</summary>
        public string SourceOf(string lineId) => Inner.sourceOf(Given(lineId, nameof(lineId)));
    }

    /// <summary>A compiled translation.</summary>
    public sealed class LanguagePack : Handle
    {
        internal readonly Runtime.LanguagePack Inner;

        LanguagePack(Runtime.LanguagePack inner) : base(inner) => Inner = inner;

        /// <summary>Reads a pack, or throws a <see cref="LoadException"/>.</summary>
        public static LanguagePack Load(byte[] bytes) =>
            new LanguagePack(LoadException.Around(() => Runtime.LanguagePack.load(Given(bytes, nameof(bytes)))));

        /// <summary>Its language's code, such as <c>fr-CA</c>.</summary>
        public string Language => Inner.language();
    }
}
