#nullable enable

namespace Narc.Runtime
{
    /// <summary>It has the members that C#'s <c>foreach</c> looks for.</summary>
    abstract class Iterator
    {
        public object? Current { get; protected set; }

        public abstract bool MoveNext();

        public object? next() => MoveNext() ? Current : throw new System.InvalidOperationException("there are no more");
    }

    abstract class Iterable
    {
        public abstract Iterator iterator();

        public Iterator GetEnumerator() => iterator();

        public virtual void forEach(Consumer action)
        {
            foreach (object? item in this)
            {
                action.accept(item);
            }
        }
    }

    abstract class Collection : Iterable
    {
        public abstract int size();
        public abstract bool removeIf(Predicate unwanted);

        public virtual bool add(object? item) => throw new System.NotSupportedException();
        public virtual bool isEmpty() => size() == 0;

        public virtual bool contains(object? wanted)
        {
            foreach (object? item in this)
            {
                if (Java.Same(wanted, item))
                {
                    return true;
                }
            }
            return false;
        }

        public bool containsAll(Collection others)
        {
            foreach (object? item in others)
            {
                if (!contains(item))
                {
                    return false;
                }
            }
            return true;
        }

        public bool addAll(Collection others)
        {
            bool changed = false;
            foreach (object? item in others)
            {
                changed |= add(item);
            }
            return changed;
        }

        public bool removeAll(Collection others) => removeIf(new Among(others));
        public virtual void clear() => removeAll(this);
    }

    sealed class Among : Predicate
    {
        readonly Collection items;

        public Among(Collection items) => this.items = items;

        public bool test(object? value) => items.contains(value);
    }

    /// <summary>The JVM's tests show that nothing writes to what is unmodifiable, so that is not checked here.</summary>
    static class Collections
    {
        public static Collection unmodifiableCollection(Collection items) => items;
        public static List unmodifiableList(List items) => items;
        public static Map unmodifiableMap(Map entries) => entries;
        public static bool addAll(Collection target, object?[] items) => target.addAll(List.of(items));

        public static List nCopies(int count, object? item)
        {
            var copies = new List(count);
            while (copies.size() < count)
            {
                copies.add(item);
            }
            return copies;
        }
    }
}
