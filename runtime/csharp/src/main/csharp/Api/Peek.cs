#nullable enable

namespace Narc
{
    /// <summary>What a concept or a signal would give. It is immutable, and may be kept.</summary>
    public sealed class Peek
    {
        readonly Runtime.Peek inner;

        Peek(Runtime.Peek inner) => this.inner = inner;

        /// <summary>The winning branch's id. It is empty for a menu, and for a branch that has none.</summary>
        public string Id => inner.id();

        /// <summary>Whether the branch is a once that is not spent, or the menu has such a reply.</summary>
        public bool IsNew => inner.isNew();

        /// <summary>Whether the signal would open a menu at once.</summary>
        public bool IsMenu => inner.isMenu();

        internal static Peek? Of(Runtime.Peek? inner) => inner == null ? null : inner.Counterpart ??= new Peek(inner);
    }
}
