using Narc;

/// <summary>
/// A house of two floors. All in it are within earshot by distance, so it is the game's answer that keeps
/// a voice from passing through the ceiling.
/// </summary>
sealed class House(World world)
{
    const double Storey = 3;

    readonly Dictionary<Actor, int> floors = [];

    public void Play()
    {
        world.SetCanHear((listener, speaker) => floors[listener] == floors[speaker]);
        world.SetCanReach((actor, destination) => floors[actor] == FloorAt(destination.Height));

        Point keyhole = world.CreatePoint("bedroom-door", "keyhole", 2, 0, Storey);
        keyhole.PlaceSlot("ear", 0, 1.5, 0, Storey);
        keyhole.PlaceSlot("ear", 1, 2.5, 0, Storey);

        Actor cook = world.CreateActor("cook");
        Put(world.Player, 2, 0, 0);
        Put(cook, 0, 0, 0);
        Put(world.CreateActor("boots"), 2, 1, 0);
        Put(world.CreateActor("nan"), 0, 2, 1);
        Put(world.CreateActor("tilly"), 4, 2, 1);

        Show("You are in the kitchen. Two maids are at a keyhole right above you.");
        world.Signal("dinner_ready").RaiseOn(cook);
        Show("The cook calls.");
        Put(world.Player, 0, 0, 1);
        Show("You go upstairs.");
    }

    static int FloorAt(double height) => (int)Math.Round(height / Storey);

    void Put(Actor actor, double x, double y, int floor)
    {
        floors[actor] = floor;
        actor.MoveTo(x, y, floor * Storey);
    }

    void Show(string what)
    {
        Console.WriteLine($"({what})");
        Frames.PlayUntilQuiet(world, Walk);
    }

    /// <summary>A real game would find a path. Here they arrive at once.</summary>
    void Walk(Event e)
    {
        if (e is { Kind: EventKind.GoTo, Actor: { } actor })
        {
            Put(actor, e.X, e.Y, FloorAt(e.Height));
        }
    }
}
