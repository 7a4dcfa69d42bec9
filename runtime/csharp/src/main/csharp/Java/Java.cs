#nullable enable

using System.Globalization;
using System.Runtime.ExceptionServices;

namespace Narc.Runtime
{
    /// <summary>The parts of Java's own operators and statements that C# lacks or does otherwise.</summary>
    static class Java
    {
        public static int ShiftUnsigned(int value, int by) => unchecked((int)((uint)value >> by));
        public static long ShiftUnsigned(long value, int by) => unchecked((long)((ulong)value >> by));

        public static long Widen(int value) => value;

        public static int ToInt(double value) =>
            value >= int.MaxValue ? int.MaxValue : value > int.MinValue ? (int)value : value < 0 ? int.MinValue : 0;

        public static long ToLong(double value) =>
            value >= long.MaxValue ? long.MaxValue : value > long.MinValue ? (long)value : value < 0 ? long.MinValue : 0;

        public static string Text(string? value) => value ?? "null";
        public static string Text(object? value) => value?.ToString() ?? "null";
        public static string Text(bool value) => value ? "true" : "false";
        public static string Text(char value) => value.ToString();
        public static string Text(long value) => value.ToString(CultureInfo.InvariantCulture);

        public static bool Same(object? one, object? other) => one == other || (one != null && one.Equals(other));
        public static bool Same(bool one, bool other) => one == other;
        public static bool Same(long one, long other) => one == other;
        public static bool Same(double one, double other) => Double.compare(one, other) == 0;

        // Hash codes differ from the JVM's, which is safe since every table here keeps the order of insertion.
        public static int Hash(object? value) => value?.GetHashCode() ?? 0;
        public static int Hash(bool value) => value ? 1 : 0;
        public static int Hash(long value) => value.GetHashCode();
        public static int Hash(double value) => Hash(Double.doubleToLongBits(value));

        /// <summary>Compares two values by their natural order.</summary>
        public static int Compare(object? one, object? other) =>
            one is string text ? string.CompareOrdinal(text, (string?)other) : ((Comparable)one!).compareTo(other);

        public static T[] Clone<T>(T[] array) => (T[])array.Clone();

        public static T[][] NewRows<T>(int rows, int columns)
        {
            var all = new T[rows][];
            for (int row = 0; row < rows; row++)
            {
                all[row] = new T[columns];
            }
            return all;
        }

        public static System.Exception NoCase() => new System.InvalidOperationException("a switch has no such case");

        /// <summary>Throws an exception again with its stack trace. It never returns.</summary>
        public static System.Exception Rethrow(System.Exception thrown)
        {
            ExceptionDispatchInfo.Capture(thrown).Throw();
            return thrown;
        }
    }

    abstract class Enum : Comparable
    {
        readonly string constantName;
        readonly int constantOrdinal;

        protected Enum(string name, int ordinal)
        {
            constantName = name;
            constantOrdinal = ordinal;
        }

        public string name() => constantName;
        public int ordinal() => constantOrdinal;
        public int compareTo(object? other) => constantOrdinal - ((Enum)other!).constantOrdinal;
        public override string ToString() => constantName;
    }

    static class Objects
    {
        public static bool isNull(object? value) => value == null;
        public static object requireNonNull(object? value) => value ?? throw new System.ArgumentNullException();
        public static string toString(object? value, string otherwise) => value?.ToString() ?? otherwise;
    }

    static class Throwable_Statics
    {
        public static string getMessage(System.Exception thrown) => thrown.Message;
    }
}
