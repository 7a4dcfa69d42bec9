using Narc;

/// <summary>The game loop that both samples share. It prints subtitles, and hands on every other event.</summary>
static class Frames
{
    const int FrameMillis = 16;

    /// <summary>Plays frames until nobody has spoken for a second.</summary>
    public static void PlayUntilQuiet(World world, Action<Event> handle)
    {
        int speaking = 0;
        for (int quiet = 0; quiet < 1000; quiet = speaking > 0 ? 0 : quiet + FrameMillis)
        {
            world.Advance(FrameMillis);
            foreach (Event e in world.Events())
            {
                switch (e.Kind)
                {
                    case EventKind.LineStarted:
                        Console.WriteLine($"{e.Actor?.DisplayName}: {e.Line}");
                        speaking++;
                        break;
                    case EventKind.LineEnded or EventKind.LineCut:
                        speaking--;
                        break;
                    case EventKind.Problem:
                        Console.Error.WriteLine(e.Message);
                        break;
                    default:
                        handle(e);
                        break;
                }
            }
        }
    }
}
