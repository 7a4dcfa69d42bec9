#nullable enable

using static Narc.Crossing;

namespace Narc
{
    /// <summary>A number, a bool, a string or an actor. Each of those converts to it.</summary>
    public readonly struct Value
    {
        internal readonly Kind Type;
        internal readonly double Number;
        readonly object? reference;

        Value(Kind type, double number, object? reference) => (Type, Number, this.reference) = (type, number, reference);

        internal enum Kind
        {
            Actor,
            Number,
            Bool,
            Text,
        }

        /// <summary>No actor.</summary>
        public static Value Nobody => default;

        internal string Text => (string)reference!;
        internal Runtime.Actor? Actor => (Runtime.Actor?)reference;

        /// <summary>A number, which must not be NaN.</summary>
        public static implicit operator Value(double number) => new Value(Kind.Number, number, null);

        /// <summary>A bool.</summary>
        public static implicit operator Value(bool flag) => new Value(Kind.Bool, flag ? 1 : 0, null);

        /// <summary>Text.</summary>
        public static implicit operator Value(string text) => new Value(Kind.Text, 0, Given(text, nameof(text)));

        /// <summary>An actor, or with null nobody.</summary>
        public static implicit operator Value(Actor? actor) => new Value(Kind.Actor, 0, actor?.Inner);
    }
}
