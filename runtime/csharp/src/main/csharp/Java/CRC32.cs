#nullable enable

namespace Narc.Runtime
{
    /// <summary>The checksum of zip files, which .NET Standard lacks. It takes eight bytes at a step.</summary>
    sealed class CRC32
    {
        const uint Polynomial = 0xEDB88320;

        // Row n has the remainder of each byte when n zero bytes follow it.
        static readonly uint[] Remainders = MakeRemainders();

        uint remainder = uint.MaxValue;

        static uint[] MakeRemainders()
        {
            var all = new uint[8 * 256];
            for (int i = 0; i < all.Length; i++)
            {
                uint value = i < 256 ? (uint)i : all[i - 256];
                for (int bit = 0; bit < 8; bit++)
                {
                    value = (value >> 1) ^ ((value & 1) * Polynomial);
                }
                all[i] = value;
            }
            return all;
        }

        public long getValue() => ~remainder;

        public void update(byte[] bytes, int start, int length)
        {
            uint[] table = Remainders;
            uint value = remainder;
            int at = start;
            for (; at + 8 <= start + length; at += 8)
            {
                value = table[7 * 256 + ((value ^ bytes[at]) & 0xFF)]
                    ^ table[6 * 256 + (((value >> 8) ^ bytes[at + 1]) & 0xFF)]
                    ^ table[5 * 256 + (((value >> 16) ^ bytes[at + 2]) & 0xFF)]
                    ^ table[4 * 256 + ((value >> 24) ^ bytes[at + 3])]
                    ^ table[3 * 256 + bytes[at + 4]]
                    ^ table[2 * 256 + bytes[at + 5]]
                    ^ table[256 + bytes[at + 6]]
                    ^ table[bytes[at + 7]];
            }
            for (; at < start + length; at++)
            {
                value = (value >> 8) ^ table[(value ^ bytes[at]) & 0xFF];
            }
            remainder = value;
        }
    }
}
