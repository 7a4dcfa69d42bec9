#nullable enable

namespace Narc.Runtime
{
    /// <summary>An entry of a map, which is linked to its neighbours in the map's order.</summary>
    sealed class Map_Entry
    {
        public readonly object? Key;
        public object? Value;
        public int Hash;
        public Map_Entry? NextInBucket;
        public Map_Entry? Earlier;
        public Map_Entry? Later;

        public Map_Entry(object? key) => Key = key;

        public object? getKey() => Key;
        public object? getValue() => Value;
    }

    /// <summary>What maps have in common: a list of entries in order, and the views of it.</summary>
    abstract class Map
    {
        static readonly Map Empty = new HashMap();

        public Map_Entry? First;
        protected Map_Entry? Last;
        int count;

        public static Map of() => Empty;

        public static Map of(object? key, object? value)
        {
            var map = new HashMap();
            map.put(key, value);
            return map;
        }

        protected abstract Map_Entry? Find(object? key);

        /// <summary>Makes and links an entry for a key that has none.</summary>
        protected abstract Map_Entry Insert(object? key);

        /// <summary>Takes an entry out of what <see cref="Find"/> searches.</summary>
        protected abstract void Unfile(Map_Entry entry);

        public int size() => count;
        public bool isEmpty() => count == 0;
        public bool containsKey(object? key) => Find(key) != null;
        public object? get(object? key) => Find(key)?.Value;
        public object? getOrDefault(object? key, object? otherwise) => Find(key) is { } entry ? entry.Value : otherwise;
        public object? putIfAbsent(object? key, object? value) => get(key) ?? put(key, value);
        public object? remove(object? key) => Find(key) is { } entry ? Delete(entry).Value : null;
        public Set keySet() => new MapView(this, entry => entry.Key, isKeys: true);
        public Collection values() => new MapView(this, entry => entry.Value, isKeys: false);
        public Set entrySet() => new MapView(this, entry => entry, isKeys: false);

        public object? put(object? key, object? value)
        {
            Map_Entry entry = Find(key) ?? Insert(key);
            object? old = entry.Value;
            entry.Value = value;
            return old;
        }

        public object? computeIfAbsent(object? key, Function make)
        {
            object? value = get(key);
            if (value == null && (value = make.apply(key)) != null)
            {
                put(key, value);
            }
            return value;
        }

        public object? merge(object? key, object? value, BiFunction join)
        {
            object? old = get(key);
            object? joined = old == null ? value : join.apply(old, value);
            _ = joined == null ? remove(key) : put(key, joined);
            return joined;
        }

        public void forEach(BiConsumer action)
        {
            for (Map_Entry? entry = First; entry != null; entry = entry.Later)
            {
                action.accept(entry.Key, entry.Value);
            }
        }

        public void clear()
        {
            while (Last != null)
            {
                Delete(Last);
            }
        }

        /// <summary>Links an entry in after another, or with null as the first.</summary>
        protected Map_Entry Link(Map_Entry entry, Map_Entry? earlier)
        {
            Map_Entry? later = earlier == null ? First : earlier.Later;
            Join(earlier, entry);
            Join(entry, later);
            count++;
            return entry;
        }

        /// <summary>The entry keeps its own links, so that a loop can go on from it.</summary>
        public Map_Entry Delete(Map_Entry entry)
        {
            Unfile(entry);
            Join(entry.Earlier, entry.Later);
            count--;
            return entry;
        }

        void Join(Map_Entry? earlier, Map_Entry? later)
        {
            (earlier == null ? ref First : ref earlier.Later) = later;
            (later == null ? ref Last : ref later.Earlier) = earlier;
        }

        public override bool Equals(object? other)
        {
            if (other is not Map that || that.count != count)
            {
                return false;
            }
            Map_Entry? entry = First;
            while (entry != null && that.Find(entry.Key) is { } match && Java.Same(entry.Value, match.Value))
            {
                entry = entry.Later;
            }
            return entry == null;
        }

        public override int GetHashCode() => keySet().GetHashCode();
    }

    /// <summary>Both of Java's hash maps. It keeps the order of insertion, which one promises and the other allows.</summary>
    sealed class HashMap : Map
    {
        static readonly Map_Entry?[] NoBuckets = new Map_Entry?[1];

        Map_Entry?[] buckets = NoBuckets;

        protected override Map_Entry? Find(object? key)
        {
            if (isEmpty())
            {
                return null;
            }
            int hash = Java.Hash(key);
            Map_Entry? entry = Bucket(hash);
            while (entry != null && !(entry.Hash == hash && Java.Same(key, entry.Key)))
            {
                entry = entry.NextInBucket;
            }
            return entry;
        }

        protected override Map_Entry Insert(object? key)
        {
            if (size() + 1 >= buckets.Length)
            {
                buckets = new Map_Entry?[4 * buckets.Length];
                for (Map_Entry? each = First; each != null; each = each.Later)
                {
                    File(each);
                }
            }
            return Link(File(new Map_Entry(key) { Hash = Java.Hash(key) }), Last);
        }

        protected override void Unfile(Map_Entry entry)
        {
            ref Map_Entry? link = ref Bucket(entry.Hash);
            while (link != entry)
            {
                link = ref link!.NextInBucket;
            }
            link = entry.NextInBucket;
        }

        Map_Entry File(Map_Entry entry)
        {
            entry.NextInBucket = Bucket(entry.Hash);
            return Bucket(entry.Hash) = entry;
        }

        ref Map_Entry? Bucket(int hash) => ref buckets[(hash ^ (hash >> 16)) & (buckets.Length - 1)];
    }

    /// <summary>A sorted list of entries. The runtime adds mostly at the end, and a move of pointers is quick.</summary>
    sealed class TreeMap : Map
    {
        readonly List sorted = new List();
        readonly Comparator order;

        public TreeMap(Comparator? order = null) => this.order = order ?? Order.Natural;

        public TreeMap(Map entries) : this()
        {
            for (Map_Entry? entry = entries.First; entry != null; entry = entry.Later)
            {
                put(entry.Key, entry.Value);
            }
        }

        public object? lastKey() => Last!.Key;
        public Map_Entry? pollLastEntry() => Last == null ? null : Delete(Last);

        /// <summary>Returns the first entry whose key is greater than one.</summary>
        public Map_Entry? Above(object? key)
        {
            int at = Search(key);
            return At(at < 0 ? ~at : at + 1);
        }

        protected override Map_Entry? Find(object? key) => At(Search(key));
        protected override void Unfile(Map_Entry entry) => sorted.remove(Search(entry.Key));

        protected override Map_Entry Insert(object? key)
        {
            int at = ~Search(key);
            sorted.add(at, Link(new Map_Entry(key), At(at - 1)));
            return At(at)!;
        }

        Map_Entry? At(int at) => at >= 0 && at < sorted.size() ? (Map_Entry?)sorted.get(at) : null;

        /// <summary>Returns a key's position, or the complement of where it would go.</summary>
        int Search(object? key)
        {
            int low = 0;
            for (int high = sorted.size(); low < high;)
            {
                int middle = low + (high - low) / 2;
                int side = order.compare(At(middle)!.Key, key);
                if (side == 0)
                {
                    return middle;
                }
                (low, high) = side < 0 ? (middle + 1, high) : (low, middle);
            }
            return ~low;
        }
    }
}
