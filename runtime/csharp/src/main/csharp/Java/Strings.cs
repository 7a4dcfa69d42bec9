#nullable enable

namespace Narc.Runtime
{
    /// <summary>Every comparison here is by code unit, whatever the culture.</summary>
    static class String_Statics
    {
        public static string create(char[] units) => new string(units);

        public static string create(byte[] bytes, int start, int length, Charset charset) =>
            charset.Encoding.GetString(bytes, start, length);

        public static byte[] getBytes(string text, Charset charset) => charset.Encoding.GetBytes(text);
        public static string valueOf(char unit) => unit.ToString();
        public static int length(string text) => text.Length;
        public static bool isEmpty(string text) => text.Length == 0;
        public static char charAt(string text, int at) => text[at];
        public static string substring(string text, int start) => text.Substring(start);
        public static string substring(string text, int start, int end) => text.Substring(start, end - start);
        public static bool Equals(string text, object? other) => text.Equals(other as string);
        public static int compareTo(string text, string other) => string.CompareOrdinal(text, other);
        public static bool startsWith(string text, string start) => text.StartsWith(start, Ordinal);
        public static int indexOf(string text, int unit) => text.IndexOf(checked((char)unit));
        public static int indexOf(string text, string part) => text.IndexOf(part, Ordinal);
        public static bool contains(string text, object part) => indexOf(text, Java.Text(part)) >= 0;
        public static int lastIndexOf(string text, int unit) => text.LastIndexOf(checked((char)unit));
        public static string replace(string text, char old, char with) => text.Replace(old, with);
        public static string replace(string text, object old, object with) => text.Replace(Java.Text(old), Java.Text(with));
        public static string repeat(string text, int times) => new System.Text.StringBuilder().Insert(0, text, times).ToString();
        public static string join(object separator, object[] parts) => string.Join(Java.Text(separator), parts);
        public static string join(object separator, Iterable parts) => join(separator, new List(parts).toArray(new object[0]));

        public static int indexOf(string text, int unit, int from) =>
            from >= text.Length ? -1 : text.IndexOf(checked((char)unit), Math.max(0, from));

        /// <summary>The dice use this, so it must be Java's.</summary>
        public static int GetHashCode(string text)
        {
            int hash = 0;
            foreach (char unit in text)
            {
                hash = unchecked(31 * hash + unit);
            }
            return hash;
        }

        public static int codePointAt(string text, int at) =>
            Character.Join(text[at], at + 1 < text.Length ? text[at + 1] : ' ');

        public static int codePointCount(string text, int start, int end)
        {
            int count = end - start;
            for (int at = start + 1; at < end; at++)
            {
                count -= char.IsSurrogatePair(text[at - 1], text[at]) ? 1 : 0;
            }
            return count;
        }

        public static int offsetByCodePoints(string text, int at, int count)
        {
            for (int left = count; left > 0; left--)
            {
                at += Character.charCount(codePointAt(text, at));
            }
            return at;
        }

        public static string trim(string text)
        {
            int start = 0;
            int end = text.Length;
            while (start < end && text[start] <= ' ')
            {
                start++;
            }
            while (end > start && text[end - 1] <= ' ')
            {
                end--;
            }
            return substring(text, start, end);
        }

        const System.StringComparison Ordinal = System.StringComparison.Ordinal;
    }

    static class Character
    {
        public static int charCount(int codePoint) => codePoint > char.MaxValue ? 2 : 1;

        /// <summary>Returns the code point that starts with a unit.</summary>
        public static int Join(char unit, char next) => char.IsSurrogatePair(unit, next) ? char.ConvertToUtf32(unit, next) : unit;
    }

    sealed class Charset
    {
        public readonly System.Text.Encoding Encoding;

        public Charset(System.Text.Encoding encoding) => Encoding = encoding;
    }

    static class StandardCharsets
    {
        // Java writes a question mark for half of a surrogate pair.
        public static readonly Charset _UTF_8 = new Charset(System.Text.Encoding.GetEncoding(
            "utf-8", new System.Text.EncoderReplacementFallback("?"), new System.Text.DecoderReplacementFallback("\uFFFD")));
    }

    /// <summary>It keeps one array, since .NET's own builder is slow to read from.</summary>
    sealed class StringBuilder
    {
        char[] units;
        int count;

        public StringBuilder(int capacity = 16) => units = new char[capacity];
        public StringBuilder(string text) : this(text.Length + 16) => append(text);

        public int length() => count;
        public char charAt(int at) => at < count ? units[at] : throw new System.IndexOutOfRangeException();
        public int codePointAt(int at) => Character.Join(charAt(at), at + 1 < count ? units[at + 1] : ' ');
        public string substring(int start, int end) => new string(units, start, end - start);
        public StringBuilder append(long number) => append(Java.Text(number));
        public override string ToString() => substring(0, count);

        public void setLength(int length)
        {
            while (count < length)
            {
                append('\0');
            }
            count = length;
        }

        public StringBuilder append(char unit)
        {
            MakeRoom(1);
            units[count++] = unit;
            return this;
        }

        public StringBuilder append(string? text) => append(Java.Text(text), 0, Java.Text(text).Length);

        public StringBuilder append(object text, int start, int end)
        {
            MakeRoom(end - start);
            if (text is StringBuilder other)
            {
                System.Array.Copy(other.units, start, units, count, end - start);
            }
            else
            {
                ((string)text).CopyTo(start, units, count, end - start);
            }
            count += end - start;
            return this;
        }

        public StringBuilder appendCodePoint(int codePoint) =>
            codePoint > char.MaxValue ? append(char.ConvertFromUtf32(codePoint)) : append((char)codePoint);

        void MakeRoom(int more)
        {
            if (count + more > units.Length)
            {
                System.Array.Resize(ref units, 2 * (count + more));
            }
        }
    }
}
