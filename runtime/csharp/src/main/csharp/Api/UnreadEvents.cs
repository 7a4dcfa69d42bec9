#nullable enable

using System;
using System.Collections;
using System.Collections.Generic;

namespace Narc
{
    /// <summary>A world's events, each polled in its turn. A <c>foreach</c> that finds none allocates nothing.</summary>
    public readonly struct UnreadEvents : IEnumerable<Event>
    {
        readonly World world;

        internal UnreadEvents(World world) => this.world = world;

        /// <summary>Starts polling.</summary>
        public Enumerator GetEnumerator() => new Enumerator(world);

        IEnumerator<Event> IEnumerable<Event>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>Polls once at each step.</summary>
        public struct Enumerator : IEnumerator<Event>
        {
            readonly World world;
            Event? current;

            internal Enumerator(World world) => (this.world, current) = (world, null);

            /// <inheritdoc/>
            public Event Current => current ?? throw new InvalidOperationException("no event has been polled");

            object IEnumerator.Current => Current;

            /// <inheritdoc/>
            public bool MoveNext() => (current = world.Poll()) != null;

            void IEnumerator.Reset() => throw new NotSupportedException("an event is polled only once");

            void IDisposable.Dispose()
            {
            }
        }
    }
}
