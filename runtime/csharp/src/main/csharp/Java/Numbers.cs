#nullable enable

namespace Narc.Runtime
{
    sealed class Integer : Comparable
    {
        // The JVM keeps these too, so boxing them allocates nothing on either.
        const int LeastKept = -128;
        static readonly Integer[] Kept = MakeKept();

        public readonly int value;

        Integer(int value) => this.value = value;

        static Integer[] MakeKept()
        {
            var kept = new Integer[-2 * LeastKept];
            for (int i = 0; i < kept.Length; i++)
            {
                kept[i] = new Integer(LeastKept + i);
            }
            return kept;
        }

        public static Integer valueOf(int value) =>
            value >= LeastKept && value < -LeastKept ? Kept[value - LeastKept] : new Integer(value);

        public static int compare(int one, int other) => one < other ? -1 : one > other ? 1 : 0;
        public static int sum(int one, int other) => one + other;
        public static int bitCount(int bits) => Long.bitCount(unchecked((uint)bits));
        public static int highestOneBit(int bits) => unchecked((int)Long.highestOneBit((uint)bits));
        public static int numberOfLeadingZeros(int bits) => Long.numberOfLeadingZeros(unchecked((uint)bits)) - 32;
        public static int numberOfTrailingZeros(int bits) => bitCount(~bits & (bits - 1));

        public int compareTo(object? other) => compare(value, ((Integer)other!).value);
        public override bool Equals(object? other) => other is Integer that && that.value == value;
        public override int GetHashCode() => value;
        public override string ToString() => Java.Text(value);
    }

    /// <summary>.NET Standard 2.1 cannot count bits in one instruction, so this adds them up side by side.</summary>
    sealed class Long : Comparable
    {
        public readonly long value;

        Long(long value) => this.value = value;

        public static Long valueOf(long value) => new Long(value);
        public static int compare(long one, long other) => one < other ? -1 : one > other ? 1 : 0;
        public static string toString(long value) => Java.Text(value);
        public static int numberOfTrailingZeros(long bits) => bitCount(~bits & (bits - 1));
        public static int numberOfLeadingZeros(long bits) => bitCount(~FilledDown(bits));
        public static long highestOneBit(long bits) => bits & ~Java.ShiftUnsigned(FilledDown(bits), 1);

        public static int bitCount(long bits)
        {
            ulong sums = unchecked((ulong)bits);
            sums -= (sums >> 1) & 0x5555555555555555;
            sums = (sums & 0x3333333333333333) + ((sums >> 2) & 0x3333333333333333);
            sums = (sums + (sums >> 4)) & 0x0F0F0F0F0F0F0F0F;
            return (int)(unchecked(sums * 0x0101010101010101) >> 56);
        }

        /// <summary>Sets every bit below the highest that is set.</summary>
        static long FilledDown(long bits)
        {
            bits |= bits >> 1;
            bits |= bits >> 2;
            bits |= bits >> 4;
            bits |= bits >> 8;
            bits |= bits >> 16;
            return bits | (bits >> 32);
        }

        public int compareTo(object? other) => compare(value, ((Long)other!).value);
        public override bool Equals(object? other) => other is Long that && that.value == value;
        public override int GetHashCode() => Java.Hash(value);
        public override string ToString() => Java.Text(value);
    }

    sealed class Double : Comparable
    {
        // .NET's own NaN has its sign set.
        const long NaNBits = 0x7FF8000000000000;

        public readonly double value;

        Double(double value) => this.value = value;

        public static Double valueOf(double value) => new Double(value);
        public static double sum(double one, double other) => one + other;
        public static bool isNaN(double value) => double.IsNaN(value);
        public static bool isFinite(double value) => double.IsFinite(value);
        public static bool isInfinite(double value) => double.IsInfinity(value);
        public static double longBitsToDouble(long bits) => System.BitConverter.Int64BitsToDouble(bits);

        public static long doubleToLongBits(double value) =>
            double.IsNaN(value) ? NaNBits : System.BitConverter.DoubleToInt64Bits(value);

        /// <summary>Unlike .NET's order, this has NaN last, and -0 before 0.</summary>
        public static int compare(double one, double other) =>
            one < other ? -1 : one > other ? 1 : Long.compare(doubleToLongBits(one), doubleToLongBits(other));

        public int intValue() => Java.ToInt(value);
        public int compareTo(object? other) => compare(value, ((Double)other!).value);
        public override bool Equals(object? other) => other is Double that && Java.Same(that.value, value);
        public override int GetHashCode() => Java.Hash(value);
    }

    sealed class Boolean
    {
        static readonly Boolean True = new Boolean(true);
        static readonly Boolean False = new Boolean(false);

        public readonly bool value;

        Boolean(bool value) => this.value = value;

        public static Boolean valueOf(bool value) => value ? True : False;
        public override string ToString() => Java.Text(value);
    }

    /// <summary>Mono's own minimum and maximum take -0 for 0, and .NET's absolute value can throw.</summary>
    static class Math
    {
        public static int abs(int value) => value < 0 ? -value : value;
        public static double abs(double value) => System.Math.Abs(value);
        public static double floor(double value) => System.Math.Floor(value);
        public static double ceil(double value) => System.Math.Ceiling(value);
        public static double sqrt(double value) => System.Math.Sqrt(value);
        public static int min(int one, int other) => one < other ? one : other;
        public static int max(int one, int other) => one > other ? one : other;
        public static long min(long one, long other) => one < other ? one : other;
        public static long max(long one, long other) => one > other ? one : other;
        public static double max(double one, double other) => -min(-one, -other);
        public static double nextDown(double value) => -nextUp(-value);

        public static double min(double one, double other) =>
            one < other || double.IsNaN(one) || (one == other && double.IsNegative(one)) ? one : other;

        public static double nextUp(double value) =>
            value < double.PositiveInfinity
                ? value == 0 ? double.Epsilon : Double.longBitsToDouble(Double.doubleToLongBits(value) + (value > 0 ? 1 : -1))
                : value;
    }
}
