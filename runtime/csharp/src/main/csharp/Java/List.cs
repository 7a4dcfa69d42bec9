#nullable enable

namespace Narc.Runtime
{
    /// <summary>Every one of Java's lists. A sublist is a copy, and not a view.</summary>
    sealed class List : Collection
    {
        static readonly List Empty = new List();

        // An array of structs is not covariant, so storing in it needs no check of the type.
        Cell[] cells;
        int count;

        public List() => cells = System.Array.Empty<Cell>();
        public List(int capacity) => cells = new Cell[capacity];

        public List(Iterable items)
        {
            if (items is List list)
            {
                count = list.count;
                cells = Arrays.copyOf(list.cells, count);
                return;
            }
            cells = new Cell[items is Collection collection ? collection.size() : 0];
            foreach (object? item in items)
            {
                add(item);
            }
        }

        public static List copyOf(Collection items) => items.isEmpty() ? Empty : new List(items);
        public static List of() => Empty;
        public static List of(object? a) => new List(1).With(a);
        public static List of(object? a, object? b) => new List(2).With(a).With(b);
        public static List of(object? a, object? b, object? c) => of(new[] { a, b, c });
        public static List of(object? a, object? b, object? c, object? d) => of(new[] { a, b, c, d });
        public static List of(object? a, object? b, object? c, object? d, object? e) => of(new[] { a, b, c, d, e });

        public static List of(object?[] items)
        {
            var list = new List(items.Length);
            foreach (object? item in items)
            {
                list.add(item);
            }
            return list;
        }

        List With(object? item)
        {
            add(item);
            return this;
        }

        public override int size() => count;
        public override bool isEmpty() => count == 0;
        public override bool contains(object? wanted) => indexOf(wanted) >= 0;
        public override void clear() => Truncate(0);
        public object? get(int at) => cells[at < count ? at : -1].Item;

        public object? set(int at, object? item)
        {
            object? old = get(at);
            cells[at].Item = item;
            return old;
        }

        public override bool add(object? item)
        {
            if (count == cells.Length)
            {
                System.Array.Resize(ref cells, count + count / 2 + 4);
            }
            cells[count++].Item = item;
            return true;
        }

        public void add(int at, object? item)
        {
            add(null);
            System.Array.Copy(cells, at, cells, at + 1, count - 1 - at);
            cells[at].Item = item;
        }

        public object? remove(int at)
        {
            object? old = get(at);
            System.Array.Copy(cells, at + 1, cells, at, --count - at);
            cells[count].Item = null;
            return old;
        }

        public bool remove(object? item)
        {
            int at = indexOf(item);
            if (at >= 0)
            {
                remove(at);
            }
            return at >= 0;
        }

        public int indexOf(object? wanted)
        {
            for (int at = 0; at < count; at++)
            {
                if (Java.Same(wanted, cells[at].Item))
                {
                    return at;
                }
            }
            return -1;
        }

        public override bool removeIf(Predicate unwanted)
        {
            int before = count;
            int kept = 0;
            foreach (object? item in this)
            {
                if (!unwanted.test(item))
                {
                    cells[kept++].Item = item;
                }
            }
            Truncate(kept);
            return kept < before;
        }

        void Truncate(int length)
        {
            System.Array.Clear(cells, length, count - length);
            count = length;
        }

        public void replaceAll(UnaryOperator change)
        {
            for (int at = 0; at < count; at++)
            {
                cells[at].Item = change.apply(cells[at].Item);
            }
        }

        public override void forEach(Consumer action)
        {
            foreach (object? item in this)
            {
                action.accept(item);
            }
        }

        public List subList(int start, int end) =>
            new List { cells = Arrays.copyOfRange(cells, start, end), count = end - start };

        public T[] toArray<T>(T[] room)
        {
            T[] array = room.Length >= count ? room : new T[count];
            for (int at = 0; at < count; at++)
            {
                array[at] = (T)cells[at].Item!;
            }
            return array;
        }

        /// <summary>Java's sort is stable, and .NET's is not.</summary>
        public void sort(Comparator? order)
        {
            Cell[]? spare = null;
            MergeSort(0, count, order ?? Order.Natural, ref spare);
        }

        void MergeSort(int start, int end, Comparator order, ref Cell[]? spare)
        {
            if (end - start < 2)
            {
                return;
            }
            int middle = start + (end - start) / 2;
            MergeSort(start, middle, order, ref spare);
            MergeSort(middle, end, order, ref spare);
            if (order.compare(cells[middle - 1].Item, cells[middle].Item) <= 0)
            {
                return;
            }
            spare ??= new Cell[count / 2];
            System.Array.Copy(cells, start, spare, 0, middle - start);
            for (int left = 0, right = middle, at = start; left < middle - start; at++)
            {
                bool takesRight = right < end && order.compare(cells[right].Item, spare[left].Item) < 0;
                cells[at] = takesRight ? cells[right++] : spare[left++];
            }
        }

        public override bool Equals(object? other)
        {
            if (other is not List that || that.count != count)
            {
                return false;
            }
            int at = 0;
            while (at < count && Java.Same(cells[at].Item, that.cells[at].Item))
            {
                at++;
            }
            return at == count;
        }

        public override int GetHashCode()
        {
            int hash = 1;
            foreach (object? item in this)
            {
                hash = unchecked(31 * hash + Java.Hash(item));
            }
            return hash;
        }

        public override string ToString() => "[" + String_Statics.join(", ", this) + "]";
        public override Iterator iterator() => new BoxedCursor(new Cursor(this));
        public new Cursor GetEnumerator() => new Cursor(this);

        struct Cell
        {
            public object? Item;
        }

        /// <summary>It is a struct, so that a loop over a list allocates nothing.</summary>
        public struct Cursor
        {
            readonly List list;
            int at;

            public Cursor(List list) => (this.list, at) = (list, -1);

            public object? Current => list.cells[at].Item;

            public bool MoveNext() => ++at < list.count;
        }

        sealed class BoxedCursor : Iterator
        {
            Cursor cursor;

            public BoxedCursor(Cursor cursor) => this.cursor = cursor;

            public override bool MoveNext()
            {
                bool moved = cursor.MoveNext();
                Current = moved ? cursor.Current : null;
                return moved;
            }
        }
    }
}
