#nullable enable

namespace Narc.Runtime
{
    // The runtime hands out the same one of each of these again and again. Each keeps the object that
    // the API has for it, so that handing it on allocates nothing.

    sealed partial class Actor
    {
        public Narc.Actor? Counterpart;
    }

    sealed partial class Line
    {
        public Narc.Line? Counterpart;
    }

    sealed partial class Peek
    {
        public Narc.Peek? Counterpart;
    }
}
