using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using Narc;

/// <summary>Does in C# what LinePlayer.java does on the JVM, which defines its input and output.</summary>
static class Lines
{
    const int SaidBeforeSaving = 30_000;
    const int FrameMillis = 16;
    const double PhaseNanos = 3e9;

    static void Main(string[] arguments)
    {
        World world = World.Create(Tables.Load(File.ReadAllBytes(arguments[0])), 1);
        string[][] requests = File.ReadLines(arguments[1]).Select(line => line.Split(' ')).ToArray();
        Concept[] concepts = requests.Select(request => world.Concept(request[0])).ToArray();
        Actor[] speakers = requests.Select(request => world.CreateActor(request[1])).ToArray();
        for (int i = 0; i < requests.Length; i++)
        {
            foreach (string tag in requests[i].Skip(2))
            {
                speakers[i].Tag(world.TagNamed(tag));
            }
        }
        int next = 0;
        void Say()
        {
            world.Advance(FrameMillis);
            world.Say(speakers[next], concepts[next]);
            next = (next + 1) % concepts.Length;
        }
        for (int i = 0; i < SaidBeforeSaving; i++)
        {
            Say();
        }
        Measure(() => world.Save());
        Measure(Say);
        Measure(() =>
        {
            world.Advance(FrameMillis);
            foreach (Event unexpected in world.Events())
            {
                throw new InvalidOperationException(unexpected.Message);
            }
        });
    }

    static void Measure(Action call)
    {
        (double single, _) = Repeat(call, 1);
        int batch = (int)Math.Max(1, 1e5 / single);
        (_, double worst) = Repeat(call, 1);
        (double mean, _) = Repeat(call, batch);
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < batch; i++)
        {
            call();
        }
        long allocated = (GC.GetAllocatedBytesForCurrentThread() - before) / batch;
        Console.WriteLine(FormattableString.Invariant($"{mean} {worst} {allocated}"));
    }

    static (double Mean, double Worst) Repeat(Action call, int batch)
    {
        double start = Nanos(), now = start, worst = 0, calls = 0;
        for (; now - start < PhaseNanos; calls += batch)
        {
            double before = now;
            for (int i = 0; i < batch; i++)
            {
                call();
            }
            now = Nanos();
            worst = Math.Max(worst, now - before);
        }
        return ((now - start) / calls, worst);
    }

    static double Nanos() => Stopwatch.GetTimestamp() * (1e9 / Stopwatch.Frequency);
}
