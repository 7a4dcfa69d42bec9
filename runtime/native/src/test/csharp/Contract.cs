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
        Event action = world.Events().First();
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
