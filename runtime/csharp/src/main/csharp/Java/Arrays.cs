#nullable enable

namespace Narc.Runtime
{
    static class Arrays
    {
        public static List asList(object?[] items) => List.of(items);
        public static T[] copyOf<T>(T[] array, int length) => copyOfRange(array, 0, length);
        public static void fill<T>(T[] array, T value) => System.Array.Fill(array, value);
        public static void fill<T>(T[] array, int start, int end, T value) => System.Array.Fill(array, value, start, end - start);
        public static int binarySearch(int[] sorted, int value) => System.Array.BinarySearch(sorted, value);
        public static void sort(int[] array) => System.Array.Sort(array);
        public static void sort(double[] array) => System.Array.Sort(array, Double.compare);

        public static T[] copyOfRange<T>(T[] array, int start, int end)
        {
            var copy = new T[end - start];
            System.Array.Copy(array, start, copy, 0, Math.min(array.Length, end) - start);
            return copy;
        }

        public static bool equals(double[] one, double[] other)
        {
            bool same = one.Length == other.Length;
            for (int i = 0; same && i < one.Length; i++)
            {
                same = Java.Same(one[i], other[i]);
            }
            return same;
        }

        public static void setAll(int[] array, IntUnaryOperator value)
        {
            for (int i = 0; i < array.Length; i++)
            {
                array[i] = value.applyAsInt(i);
            }
        }
    }

    static partial class System_Statics
    {
        public static void arraycopy(System.Array from, int start, System.Array to, int at, int length) =>
            System.Array.Copy(from, start, to, at, length);
    }

    sealed class BitSet
    {
        long[] words = new long[1];

        public bool get(int bit) => bit >> 6 < words.Length && (words[bit >> 6] & (1L << bit)) != 0;
        public void clear() => System.Array.Clear(words, 0, words.Length);

        public void set(int bit)
        {
            if (bit >> 6 >= words.Length)
            {
                System.Array.Resize(ref words, 2 * (bit >> 6));
            }
            words[bit >> 6] |= 1L << bit;
        }
    }
}
