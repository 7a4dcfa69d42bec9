#nullable enable

namespace Narc.Runtime
{
    /// <summary>Takes a file with a name, a tab and a recording on each line, and replays each.</summary>
    static class Program
    {
        static void Main(string[] arguments)
        {
            foreach (string line in System.IO.File.ReadLines(arguments[0]))
            {
                string[] fields = line.Split('\t');
                System.Console.WriteLine(fields[0]);
                Replayer.main(new[] { fields[1] });
            }
        }
    }

    // What follows is the part of the JDK that only the replayer uses.

    static class Base64
    {
        public static Base64_Decoder getDecoder() => new Base64_Decoder();
    }

    sealed class Base64_Decoder
    {
        public byte[] decode(string text) => System.Convert.FromBase64String(text);
    }

    sealed class ByteBuffer
    {
        byte[] bytes = System.Array.Empty<byte>();

        public static ByteBuffer wrap(byte[] bytes) => new ByteBuffer { bytes = bytes };
        public int getInt(int at) => bytes[at] << 24 | bytes[at + 1] << 16 | bytes[at + 2] << 8 | bytes[at + 3];
    }

    sealed class PrintStream
    {
        public void println(string line) => System.Console.WriteLine(line);
    }

    static partial class System_Statics
    {
        public static readonly PrintStream _out = new PrintStream();
    }
}
