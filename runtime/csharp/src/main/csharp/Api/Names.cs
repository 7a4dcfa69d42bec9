#nullable enable

namespace Narc
{
    /// <summary>Something to be said, from <see cref="World.Concept"/>.</summary>
    public sealed class Concept : Handle
    {
        internal readonly Runtime.Concept Inner;

        internal Concept(Runtime.Concept inner) : base(inner._world, inner.ToString()) => Inner = inner;
    }

    /// <summary>A variable, from <see cref="World.Variable"/>.</summary>
    public sealed class Variable : Handle
    {
        internal readonly Runtime.Variable Inner;

        internal Variable(Runtime.Variable inner) : base(inner._world, inner.ToString()) => Inner = inner;
    }

    /// <summary>A tag, from <see cref="World.TagNamed"/>.</summary>
    public sealed class Tag : Handle
    {
        internal readonly Runtime.Tag Inner;

        internal Tag(Runtime.Tag inner) : base(inner._world, inner.ToString()) => Inner = inner;
    }

    /// <summary>What one actor can hold about another, from <see cref="World.Network"/>.</summary>
    public sealed class Network : Handle
    {
        internal readonly Runtime.Network Inner;

        internal Network(Runtime.Network inner) : base(inner._world, inner.ToString()) => Inner = inner;
    }

    /// <summary>A relation between two actors, from <see cref="World.Relation"/>.</summary>
    public sealed class Relation : Handle
    {
        internal readonly Runtime.Relation Inner;

        internal Relation(Runtime.Relation inner) : base(inner._world, inner.ToString()) => Inner = inner;
    }
}
