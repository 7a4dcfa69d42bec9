#nullable enable

namespace Narc.Runtime
{
    /// <summary>Every one of Java's queues, as a ring whose length is a power of two.</summary>
    sealed class Deque : Collection
    {
        object?[] ring = new object?[8];
        int head;
        int count;

        public override int size() => count;
        public override bool isEmpty() => count == 0;
        public override bool removeIf(Predicate unwanted) => throw new System.NotSupportedException();
        public object element() => ring[head] ?? throw new System.InvalidOperationException("the queue is empty");
        public object remove() => poll() ?? element();
        public object pop() => remove();
        public void push(object? item) => addFirst(item);

        public override bool add(object? item)
        {
            MakeRoom();
            ring[Wrap(head + count++)] = item;
            return true;
        }

        public void addFirst(object? item)
        {
            MakeRoom();
            head = Wrap(head - 1);
            ring[head] = item;
            count++;
        }

        public object? poll()
        {
            if (count == 0)
            {
                return null;
            }
            object? first = ring[head];
            ring[head] = null;
            head = Wrap(head + 1);
            count--;
            return first;
        }

        public override void clear()
        {
            while (count > 0)
            {
                poll();
            }
        }

        public override Iterator iterator() => List.of(InOrder(count)).iterator();

        int Wrap(int at) => at & (ring.Length - 1);

        void MakeRoom()
        {
            if (count == ring.Length)
            {
                ring = InOrder(2 * count);
                head = 0;
            }
        }

        object?[] InOrder(int length)
        {
            var items = new object?[length];
            for (int i = 0; i < count; i++)
            {
                items[i] = ring[Wrap(head + i)];
            }
            return items;
        }
    }
}
