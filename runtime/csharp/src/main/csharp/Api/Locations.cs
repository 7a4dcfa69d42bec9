#nullable enable

using static Narc.Crossing;

namespace Narc
{
    /// <summary>Somewhere that actors can be. Its tags hold for everyone inside.</summary>
    public sealed class Place : Holder
    {
        internal readonly Runtime.Place Inner;

        internal Place(Runtime.Place inner) : base(inner) => Inner = inner;

        /// <summary>Puts this place inside another, or inside none with null.</summary>
        public void PutIn(Place? outer) => Inner.putIn(outer?.Inner);

        /// <summary>Removes the place. What was in it is in the next one out.</summary>
        public void Remove() => Inner.remove();
    }

    /// <summary>A spot where idle actors gather.</summary>
    public sealed class Point : Handle
    {
        readonly Runtime.Point inner;

        internal Point(Runtime.Point inner) : base(inner._world, inner.ToString()) => this.inner = inner;

        /// <summary>Puts the point in a place, or in none with null.</summary>
        public void PutIn(Place? place) => inner.putIn(place?.Inner);

        /// <summary>Keeps a permanent slot for an actor.</summary>
        public void Assign(Actor actor, string slot) => inner.assign(Actor.InnerOf(actor), Given(slot, nameof(slot)));

        /// <summary>Gives a seat of a slot, counted from 0, its own position in the world, at the point's height.</summary>
        public void PlaceSlot(string slot, int seat, double x, double y) =>
            inner.placeSlot(Given(slot, nameof(slot)), seat, x, y);

        /// <summary>Gives a seat of a slot its own position and height.</summary>
        public void PlaceSlot(string slot, int seat, double x, double y, double height) =>
            inner.placeSlot(Given(slot, nameof(slot)), seat, x, y, height);

        /// <summary>Removes the point, and ends its scene.</summary>
        public void Remove() => inner.remove();
    }

    /// <summary>A line that idle actors wander along.</summary>
    public sealed class Route : Handle
    {
        readonly Runtime.Route inner;

        internal Route(Runtime.Route inner) : base(inner._world, inner.ToString()) => this.inner = inner;

        /// <summary>Removes the route.</summary>
        public void Remove() => inner.remove();
    }
}
