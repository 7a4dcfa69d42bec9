#nullable enable

using System;

namespace Narc
{
    /// <summary>Something of narc's. Two are equal if they stand for the same.</summary>
    public abstract class Handle : IDisposable
    {
        readonly object owner;
        readonly string name;

        /// <summary>Makes one that stands for an object of the runtime, or for a name in one.</summary>
        private protected Handle(object owner, string name = "")
        {
            this.owner = owner;
            this.name = Runtime.Caseless.fold(name);
        }

        /// <summary>Does nothing, since all that narc holds is collected as any other object is.</summary>
        public virtual void Dispose()
        {
        }

        /// <inheritdoc/>
        public sealed override bool Equals(object? other) =>
            other is Handle that && that.owner == owner && that.name == name && that.GetType() == GetType();

        /// <inheritdoc/>
        public sealed override int GetHashCode() => owner.GetHashCode() ^ name.GetHashCode();

        /// <summary>Whether two stand for the same.</summary>
        public static bool operator ==(Handle? one, Handle? other) => Equals(one, other);

        /// <summary>Whether two stand for different things.</summary>
        public static bool operator !=(Handle? one, Handle? other) => !Equals(one, other);
    }
}
