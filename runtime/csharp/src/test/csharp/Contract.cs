using System;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using Narc;

/// <summary>Checks what the API promises beyond the answers that all platforms give.</summary>
static class Contract
{
    internal static void Run(string tablesFile, string packFile)
    {
        Tables tables = Tables.Load(File.ReadAllBytes(tablesFile));
        WhatAnAnswerThrowsKeepsItsStackTrace(World.Create(tables, 7));
        AnEventKeepsItsLanguageUntilRetold(World.Create(tables, 7), LanguagePack.Load(File.ReadAllBytes(packFile)));
        AQuietFrameMakesNoGarbage(World.Create(tables, 7));
        HandlesAreEqualIfTheyStandForTheSame(World.Create(tables, 7), World.Create(tables, 7));
        FailuresAreExceptions(World.Create(tables, 7));
        WorldsRunInParallel(tables);
        Console.WriteLine("passed");
    }

    static void WhatAnAnswerThrowsKeepsItsStackTrace(World world)
    {
        Actor finn = world.CreateActor("Finn");
        Concept look = world.Concept("look");
        world.Answer("can_see", GiveUp);
        Check(Throws<TimeoutException>(() => world.Say(finn, look, world.Player)).StackTrace.Contains(nameof(GiveUp)));
        world.Answer("can_see", question => question.GetActor(0) == world.Player);
        Check(world.Say(finn, look, world.Player).Text == "There you are.");
        Check(world.Say(world.Player, look, finn) == null);
    }

    static Value GiveUp(Question question) => throw new TimeoutException();

    static void AnEventKeepsItsLanguageUntilRetold(World world, LanguagePack pack)
    {
        world.Signal("hailed").With("word", "Ahoj 🐟").RaiseOn(world.CreateActor("Zoë"), world.Player);
        Event[] events = world.Events().ToArray();
        Check(events[0].Values().SequenceEqual(new object[] { world.Player, "Ahoj 🐟" }));
        Check(events[0].Deadline == null && events[0].Replies.Count == 0 && events[0].Line == null);
        world.AddLanguage(pack);
        world.SetLanguage("pseudo");
        Check(events[1].Line.Text == "Ahoj 🐟 yourself.");
        Check(events[1].Retell().Line.Text != events[1].Line.Text);
    }

    static void AQuietFrameMakesNoGarbage(World world)
    {
        Actor finn = world.CreateActor("Finn");
        Concept hello = world.Concept("hello"), look = world.Concept("look");
        Signal ferried = world.Signal("ferried");
        Variable health = world.Variable("actor.health");
        Tag wet = world.TagNamed("wet");
        world.Answer("can_see", question => question.GetActor(0) == world.Player);
        long before = 0;
        for (int frame = 0; frame < 1100; frame++)
        {
            before = frame == 100 ? GC.GetAllocatedBytesForCurrentThread() : before;
            finn.MoveTo(frame, 0);
            finn.Set(health, frame);
            finn.Tag(wet, 10);
            world.Advance(16);
            foreach (Event unexpected in world.Events())
            {
                throw new InvalidOperationException(unexpected.Message);
            }
            Check(world.Say(finn, hello).Text.Length == "Morning.".Length);
            Check(world.Say(finn, look, world.Player) != null);
            Check(ferried.Peek(finn).IsNew && !world.Peek(finn, hello).IsNew);
        }
        long allocated = GC.GetAllocatedBytesForCurrentThread() - before;
        Check(allocated == 0, "quiet frames allocated " + allocated);
    }

    static void HandlesAreEqualIfTheyStandForTheSame(World world, World other)
    {
        Check(world.CreatePlace("Quay") == world.CreatePlace("quay") && world.Concept("Look") == world.Concept("look"));
        Check(world.Concept("Look").GetHashCode() == world.Concept("look").GetHashCode());
        Check(world.Concept("look") != other.Concept("look") && world.Player != other.Player);
        Check(world.Concept("look") != world.TagNamed("look") && world.Concept("look") != world.Concept("hello"));
    }

    static void FailuresAreExceptions(World world)
    {
        Check(Throws<LoadException>(() => Tables.Load(world.Save())).Reason == LoadReason.Foreign);
        Throws<ArgumentNullException>(() => world.CreateActor(null));
        Throws<ArgumentNullException>(() => world.Say(null, world.Concept("hello")));
        Throws<ArgumentException>(() => world.Advance(-1));
        Throws<InvalidOperationException>(() => world.Pick(0));
    }

    static void WorldsRunInParallel(Tables tables)
    {
        byte[] alone = Play(tables);
        Check(Enumerable.Range(0, 8).AsParallel().WithDegreeOfParallelism(8).All(_ => Play(tables).SequenceEqual(alone)));
    }

    static byte[] Play(Tables tables)
    {
        World world = World.Create(tables, 7);
        for (int turn = 0; turn < 2000; turn++)
        {
            Actor actor = world.CreateActor("a" + turn % 10);
            world.Signal("hailed").With("word", world.Say(actor, world.Concept("hello")).Text).RaiseOn(actor, world.Player);
            world.Advance(100);
        }
        return world.Save();
    }

    static void Check(bool truth, string what = "a check failed", [CallerLineNumber] int line = 0)
    {
        if (!truth)
        {
            throw new InvalidOperationException(what + " at line " + line);
        }
    }

    static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T e) when (e.GetType() == typeof(T))
        {
            return e;
        }
        throw new InvalidOperationException("nothing was thrown");
    }
}
