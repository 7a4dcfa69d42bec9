#nullable enable

using static Narc.Crossing;

namespace Narc
{
    /// <summary>Something that can happen. It is immutable, so keep it and raise it again.</summary>
    public sealed class Signal : Handle
    {
        readonly Runtime.World world;
        readonly Runtime.Signal inner;

        internal Signal(Runtime.World world, Runtime.Signal inner) : base(world, inner.ToString()) =>
            (this.world, this.inner) = (world, inner);

        /// <summary>Returns a copy with one more argument.</summary>
        public Signal With(string parameter, Value value)
        {
            string name = Given(parameter, nameof(parameter));
            return new Signal(world, value.Type switch
            {
                Value.Kind.Number => inner.with(name, value.Number),
                Value.Kind.Bool => inner.with(name, value.Number != 0),
                Value.Kind.Text => inner.with(name, value.Text),
                _ => inner.with(name, value.Actor),
            });
        }

        /// <summary>Raises the signal. It is answered before this returns, and events wait to be polled.</summary>
        public void RaiseOn(Actor actor, Actor? target = null) => inner.raiseOn(Actor.InnerOf(actor), target?.Inner);

        /// <summary>Returns what raising it would choose, or null. It changes nothing, and follows no go.</summary>
        public Peek? Peek(Actor actor, Actor? target = null) => Narc.Peek.Of(inner.peek(Actor.InnerOf(actor), target?.Inner));
    }
}
