#nullable enable

namespace Narc.Runtime
{
    abstract class Set : Collection
    {
        static readonly Set Empty = new HashSet();

        public static Set of() => Empty;

        public abstract bool remove(object? item);

        public override bool Equals(object? other) => other is Set that && that.size() == size() && containsAll(that);

        public override int GetHashCode()
        {
            int hash = 0;
            foreach (object? item in this)
            {
                hash = unchecked(hash + Java.Hash(item));
            }
            return hash;
        }
    }

    /// <summary>A map's keys, values or entries. Removing one removes it from the map.</summary>
    class MapView : Set
    {
        protected readonly Map Entries;
        readonly System.Func<Map_Entry, object?> part;
        readonly bool isKeys;

        public MapView(Map entries, System.Func<Map_Entry, object?> part, bool isKeys) =>
            (Entries, this.part, this.isKeys) = (entries, part, isKeys);

        public override int size() => Entries.size();
        public override void clear() => Entries.clear();
        public override bool contains(object? wanted) => isKeys ? Entries.containsKey(wanted) : base.contains(wanted);
        public override Iterator iterator() => new Cursor(Entries.First, part);

        public override bool remove(object? item)
        {
            int before = size();
            _ = isKeys ? Entries.remove(item) : throw new System.NotSupportedException();
            return size() < before;
        }

        public override bool removeIf(Predicate unwanted)
        {
            int before = size();
            for (Map_Entry? entry = Entries.First; entry != null; entry = entry.Later)
            {
                if (unwanted.test(part(entry)))
                {
                    Entries.Delete(entry);
                }
            }
            return size() < before;
        }

        sealed class Cursor : Iterator
        {
            readonly System.Func<Map_Entry, object?> part;
            Map_Entry? coming;

            public Cursor(Map_Entry? first, System.Func<Map_Entry, object?> part) => (coming, this.part) = (first, part);

            public override bool MoveNext()
            {
                if (coming == null)
                {
                    return false;
                }
                Current = part(coming);
                coming = coming.Later;
                return true;
            }
        }
    }

    /// <summary>The keys of a map of its own.</summary>
    abstract class KeySet : MapView
    {
        protected KeySet(Map entries) : base(entries, entry => entry.Key, isKeys: true)
        {
        }

        public override bool add(object? item) => Entries.put(item, this) == null;
    }

    sealed class HashSet : KeySet
    {
        public HashSet() : base(new HashMap())
        {
        }

        public HashSet(Collection items) : this() => addAll(items);
    }

    sealed class TreeSet : KeySet
    {
        public TreeSet(Comparator? order = null) : base(new TreeMap(order))
        {
        }

        public object? first() => Entries.First!.Key;
        public object? pollFirst() => Entries.First == null ? null : Entries.Delete(Entries.First).Key;
        public object? higher(object? item) => ((TreeMap)Entries).Above(item)?.Key;
    }
}
