#nullable enable

using System;

namespace Narc
{
    /// <summary>What is wrong with a file.</summary>
    public enum LoadReason
    {
        /// <summary>It is not of the kind that was asked for.</summary>
        Foreign = 7,

        /// <summary>Its end is missing.</summary>
        Truncated,

        /// <summary>It has been changed.</summary>
        Damaged,

        /// <summary>It needs a later version of narc.</summary>
        Newer,
    }

    /// <summary>Tables, a pack or a save were refused.</summary>
    public sealed class LoadException : Exception
    {
        LoadException(Runtime.LoadException refusal) : base(refusal.Message) =>
            Reason = LoadReason.Foreign + refusal.reason().ordinal();

        /// <summary>Why.</summary>
        public LoadReason Reason { get; }

        internal static T Around<T>(Func<T> load)
        {
            try
            {
                return load();
            }
            catch (Runtime.LoadException refusal)
            {
                throw new LoadException(refusal);
            }
        }
    }
}
