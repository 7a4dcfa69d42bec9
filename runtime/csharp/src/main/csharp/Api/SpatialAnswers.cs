#nullable enable

using System;

namespace Narc
{
    /// <summary>Where an actor would be sent, for <see cref="World.SetCanReach"/>.</summary>
    public readonly struct Destination
    {
        internal Destination(Runtime.Destination inner)
        {
            Name = inner.name();
            X = inner.x();
            Y = inner.y();
            HasHeight = inner.hasHeight();
            Height = inner.height();
        }

        /// <summary>The name of the point, the route or the actor that it is at, in lower case.</summary>
        public string Name { get; }

        /// <summary>Where it is on the ground, in metres.</summary>
        public double X { get; }

        /// <summary>Where it is on the ground, in metres.</summary>
        public double Y { get; }

        /// <summary>Whether the game gave it a height.</summary>
        public bool HasHeight { get; }

        /// <summary>Its height, or 0 if it has none.</summary>
        public double Height { get; }
    }

    /// <summary>Passes the runtime's questions about reach on to the game.</summary>
    sealed class ReachAnswerer : Runtime.BiPredicate
    {
        readonly Func<Actor, Destination, bool> answer;

        internal ReachAnswerer(Func<Actor, Destination, bool> answer) => this.answer = answer;

        bool Runtime.BiPredicate.test(object? actor, object? destination) =>
            answer(Actor.Of((Runtime.Actor)actor!), new Destination((Runtime.Destination)destination!));
    }

    /// <summary>Passes the runtime's questions about hearing on to the game.</summary>
    sealed class HearingAnswerer : Runtime.BiPredicate
    {
        readonly Func<Actor, Actor, bool> answer;

        internal HearingAnswerer(Func<Actor, Actor, bool> answer) => this.answer = answer;

        bool Runtime.BiPredicate.test(object? listener, object? speaker) =>
            answer(Actor.Of((Runtime.Actor)listener!), Actor.Of((Runtime.Actor)speaker!));
    }
}
