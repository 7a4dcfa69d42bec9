using Narc;

/// <summary>Plays samples/hub at the console: marks for news, menus, and runs up the mountain.</summary>
sealed class Hub(World world)
{
    static readonly string[] Names = ["thrupp", "parcel", "dilys", "osk"];

    readonly Signal talkTo = world.Signal("talk_to");
    Event? menu;

    public void Play()
    {
        Prompt();
        while (Console.ReadLine() is { } typed)
        {
            Obey(typed.Trim().ToLowerInvariant());
            Frames.PlayUntilQuiet(world, NoteMenu);
            Prompt();
        }
    }

    void NoteMenu(Event e)
    {
        if (e.Kind is EventKind.MenuOffered or EventKind.MenuClosed)
        {
            menu = e.Kind == EventKind.MenuOffered ? e : null;
        }
    }

    void Prompt()
    {
        if (menu == null)
        {
            Console.WriteLine($"[{string.Join(", ", Names.Select(WithMark))}, run]");
            return;
        }
        for (int i = 0; i < menu.Replies.Count; i++)
        {
            Console.WriteLine($"  {(menu.Replies[i].IsAvailable ? i + 1 : "-")} {menu.Replies[i].Label}");
        }
    }

    string WithMark(string name) => name + (talkTo.Peek(world.CreateActor(name), world.Player)?.IsNew == true ? "!" : "");

    void Obey(string typed)
    {
        if (menu != null)
        {
            if (int.TryParse(typed, out int number) && menu.Replies.ElementAtOrDefault(number - 1)?.IsAvailable == true)
            {
                world.Choose(menu.Ticket, number - 1);
            }
        }
        else if (Names.Contains(typed))
        {
            talkTo.RaiseOn(world.CreateActor(typed), world.Player);
        }
        else if (typed == "run")
        {
            MeetTheGoat();
        }
    }

    void MeetTheGoat()
    {
        world.Signal("run_began").RaiseOn(world.Player);
        Frames.PlayUntilQuiet(world, NoteMenu);
        world.Skip(3_600_000);
        Variable pence = world.Variable("actor.pence");
        world.Player.Set(pence, world.Player.GetNumber(pence) + 5);
        Console.WriteLine("(An hour later you find fivepence, and the goat finds you.)");
        world.Signal("died").With("cause", "goat").With("milestone", 3).RaiseOn(world.Player);
    }
}
