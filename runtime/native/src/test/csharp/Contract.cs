using System;
using System.IO;
using System.Linq;
using Narc;

/// <summary><c>Contract.exe TABLES PACK</c> checks what the wrapper adds to the library.</summary>
static class Contract
{
    static void Main(string[] arguments)
    {
        using (var tables = Tables.Load(File.ReadAllBytes(arguments[0])))
        using (var pack = LanguagePack.Load(File.ReadAllBytes(arguments[1])))
        {
            AnswersOutliveACollectionAndMayThrow(World.Create(tables, 7));
            EventsEndWithTheirTurnUnlessRetold(World.Create(tables, 7), pack);
            APeekMakesNoGarbage(World.Create(tables, 7), tables);
            FailuresAreExceptions(World.Create(tables, 7));
        }
        Console.WriteLine("passed");
    }

    static void AnswersOutliveACollectionAndMayThrow(World world)
    {
        Actor finn = world.CreateActor("Finn");
        Concept look = world.Concept("look");
        world.Answer("can_see", question => { throw new TimeoutException(); });
        Throws<TimeoutException>(() => world.Say(finn, look, world.Player));
        world.Answer("can_see", question => question.GetActor(0) == world.Player);
        GC.Collect();
        Check(world.Say(finn, look, world.Player).Text == "There you are.");
        Check(world.Say(world.Player, look, finn) == null);
    }

    static void EventsEndWithTheirTurnUnlessRetold(World world, LanguagePack pack)
    {
        world.Signal("hailed").With("word", "Ahoj 🐟").RaiseOn(world.CreateActor("Zoë"), world.Player);
        var values = new object[] { world.Player, "Ahoj 🐟" };
        Event action = world.Events().First(each => each.Values().SequenceEqual(values));
        Check(action.Deadline == null && action.Replies.Count == 0);
        Throws<ObjectDisposedException>(() => action.GetText(1));
        world.Finish(action.Ticket);
        Event kept = world.Events().Select(each => each.Retell()).Single();
        Check(kept.Line.Text.StartsWith("Ahoj 🐟 yourself", StringComparison.Ordinal));
        world.AddLanguage(pack);
        world.SetLanguage("pseudo");
        using (Event translated = kept.Retell()) { Check(translated.Line.Text != kept.Line.Text); }
        world.Dispose();
        kept.Dispose();
        kept.Dispose();
    }

    static void APeekMakesNoGarbage(World world, Tables tables)
    {
        Actor finn = world.CreateActor("Finn");
        Signal ferried = world.Signal("ferried");
        Concept hello = world.Concept("hello");
        world.Advance(0);
        Peek news = ferried.Peek(finn), greeting = world.Peek(finn, hello);
        Check(news.Id == "crossing" && news.IsNew && !greeting.IsNew);
        long before = 0;
        for (int i = 0; i < 1000; i++)
        {
            if (i == 10) { before = GC.GetAllocatedBytesForCurrentThread(); }
            Check(ferried.Peek(finn) == news && world.Peek(finn, hello) == greeting);
        }
        Check(GC.GetAllocatedBytesForCurrentThread() == before);
        for (int i = 0; i < 600; i++)
        {
            world.Reload(tables);
            Check(ferried.Peek(finn).Id == "crossing" && world.Peek(finn, hello).Id == "");
        }
        world.Dispose();
        Throws<ObjectDisposedException>(() => ferried.Peek(finn));
    }

    static void FailuresAreExceptions(World world)
    {
        Actor finn = world.CreateActor("Finn");
        Check(Throws<LoadException>(() => Tables.Load(world.Save())).Reason == LoadReason.Foreign);
        Throws<ArgumentNullException>(() => world.CreateActor(null));
        Throws<ArgumentException>(() => world.CreateActor("Fi\0nn"));
        Throws<ArgumentException>(() => world.Advance(-1));
        Throws<InvalidOperationException>(() => world.Pick(0));
        world.Dispose();
        world.Dispose();
        Throws<ObjectDisposedException>(() => finn.SetBusy(true));
    }

    static void Check(bool truth)
    {
        if (!truth) { throw new Exception("a check failed"); }
    }

    static T Throws<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T e) when (e.GetType() == typeof(T)) { return e; }
        throw new Exception("nothing was thrown");
    }
}
