using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.RegularExpressions;
using Narc;

/// <summary>
/// Makes the calls in a file through the API, and prints the answers.
/// Caller.java, in tests/portability, defines both.
/// </summary>
sealed class Caller
{
    readonly TextWriter answers;
    readonly Dictionary<string, string> actions = new Dictionary<string, string>();
    Queue<string> fields;
    Tables tables;
    World world;
    long refusalPeriod = 1;
    long questions;

    Caller(TextWriter answers) { this.answers = answers; }

    internal static void Run(string file)
    {
        using (var answers = new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false)))
        {
            var caller = new Caller(answers);
            foreach (string line in File.ReadLines(file)) { caller.Call(line); }
        }
    }

    void Call(string line)
    {
        fields = new Queue<string>(line.Split('\t'));
        try { OnWorld(Text()); }
        catch (LoadException e) { Answer("!load", e.Reason); }
        catch (ArgumentException) { Answer("!argument"); }
        catch (InvalidOperationException) { Answer("!state"); }
    }

    void OnWorld(string call)
    {
        switch (call)
        {
            case "load": Replace(ref tables, Tables.Load(File.ReadAllBytes(Text()))); break;
            case "create": Replace(ref world, World.Create(tables, Whole())); break;
            case "restore": Replace(ref world, World.Restore(tables, Bytes())); break;
            case "reload": world.Reload(tables); break;
            case "save": Answer("save", Hex(world.Save())); break;
            case "record": world.StartRecording(); break;
            case "take": Answer("recording", Hex(world.TakeRecording())); break;
            case "explain": world.SetExplaining(Flag()); break;
            case "last-choice": Answer("choice", world.LastChoice()); break;
            case "source": Answer("source", tables.SourceOf(Text())); break;
            case "pack": AddPack(); break;
            case "language": Answer(world.SetLanguage(Text())); break;
            case "advance": world.Advance(Whole()); break;
            case "skip": world.Skip(Whole()); break;
            case "now": Answer(world.Now); break;
            case "timing": world.SetEngineTiming(Flag()); break;
            case "finish": world.Finish(Whole()); break;
            case "action": actions[Text()] = Text(); break;
            case "answer": AnswerQuery(Text(), Text(), Text(), Text()); break;
            case "say": Say(Actor()); break;
            case "upcoming": Upcoming(Whole()); break;
            case "peek": Describe(world.Peek(Actor(), world.Concept(Text()), Actor())); break;
            case "signal": Raise(Actor(), Actor()); break;
            case "peek-signal": PeekSignal(Actor(), Actor()); break;
            case "choose": Answer("chosen", world.Choose(Whole(), (int)Whole())); break;
            case "dismiss": world.Dismiss(Whole()); break;
            case "poll": foreach (Event each in world.Events()) { Describe(each); } break;
            case "point": OnPoint(world.CreatePoint(Text(), Text(), Number(), Number()), Text()); break;
            case "high-point": OnPoint(world.CreatePoint(Text(), Text(), Number(), Number(), Number()), Text()); break;
            case "high-route": world.CreateRouteWithHeights(Text(), fields.Select(NumberOf).ToArray()); break;
            case "can-hear": world.SetCanHear(Flag() ? CanHear : (Func<Actor, Actor, bool>)null); break;
            case "can-reach": world.SetCanReach(Flag() ? CanReach : (Func<Actor, Destination, bool>)null); break;
            case "refusals": refusalPeriod = Whole(); world.AnswersChanged(); break;
            case "route": Lay(Text(), Text()); break;
            case "start": Start(Actor(), Actor(), Actor()); break;
            case "offers": foreach (var each in world.ExchangesWith(Actor())) { Answer(each.Name, each.About); } break;
            case "reply": world.Reply((Outcome)Enum.Parse(typeof(Outcome), Text(), true)); break;
            case "talk": Answer(world.StartTalk(Actor(), Text())); break;
            case "pick": world.Pick(fields.Select(int.Parse).ToArray()); break;
            case "look": world.SetLooking(Flag()); break;
            case "end-talk": world.EndTalk(); break;
            case "world": OnHolder(world, Text()); break;
            case "place": OnPlace(Place(), Text()); break;
            case "actor": OnActor(Actor(), Text()); break;
            default: throw new NotSupportedException(call);
        }
    }

    void OnHolder(Holder holder, string call)
    {
        switch (call)
        {
            case "tag": holder.Tag(world.TagNamed(Text())); break;
            case "tag-for": holder.Tag(world.TagNamed(Text()), Whole()); break;
            case "untag": holder.Untag(world.TagNamed(Text())); break;
            case "tagged": Answer(holder.Has(world.TagNamed(Text()))); break;
            case "set": holder.Set(world.Variable(Text()), ValueOf(Text(), Text())); break;
            case "get": Answer(Get(holder, world.Variable(Text()), Text())); break;
            case "unset": holder.Unset(world.Variable(Text())); break;
            case "written": Answer(holder.Has(world.Variable(Text()))); break;
            default: throw new NotSupportedException(call);
        }
    }

    void OnPlace(Place place, string call)
    {
        switch (call)
        {
            case "put": place.PutIn(Place()); break;
            case "remove": place.Remove(); break;
            default: OnHolder(place, call); break;
        }
    }

    void OnActor(Actor actor, string call)
    {
        switch (call)
        {
            case "put": actor.PutIn(Place()); break;
            case "remove": actor.Remove(); break;
            case "name": Answer(actor.Name, actor.DisplayName); break;
            case "rename": actor.DisplayName = Text(); break;
            case "move": actor.MoveTo(Number(), Number()); break;
            case "high-move": actor.MoveTo(Number(), Number(), Number()); break;
            case "listen": actor.SetListener(Flag()); break;
            case "busy": actor.SetBusy(Flag()); break;
            case "mute": actor.SetMuted(Flag()); break;
            case "opinion": actor.SetOpinion(world.TagNamed(Text()), (int)Whole()); break;
            case "feel": actor.Set(world.Network(Text()), Actor(), Number()); break;
            case "feeling": Answer(actor.GetNumber(world.Network(Text()), Actor())); break;
            case "relate": actor.Tag(world.Relation(Text()), Actor()); break;
            case "unrelate": actor.Untag(world.Relation(Text()), Actor()); break;
            case "related": Answer(actor.Has(world.Relation(Text()), Actor())); break;
            default: OnHolder(actor, call); break;
        }
    }

    void OnPoint(Point point, string call)
    {
        switch (call)
        {
            case "put": point.PutIn(Place()); break;
            case "assign": point.Assign(Actor(), Text()); break;
            case "slot": point.PlaceSlot(Text(), (int)Whole(), Number(), Number()); break;
            case "high-slot": point.PlaceSlot(Text(), (int)Whole(), Number(), Number(), Number()); break;
            default: point.Remove(); break;
        }
    }

    static void Replace<T>(ref T old, T fresh) where T : Handle
    {
        old?.Dispose();
        old = fresh;
    }

    static string Hex(byte[] bytes) => BitConverter.ToString(bytes).Replace("-", "").ToLowerInvariant();

    void AddPack()
    {
        using (var pack = LanguagePack.Load(File.ReadAllBytes(Text())))
        {
            world.AddLanguage(pack);
            Answer(pack.Language);
        }
    }

    void Lay(string name, string then)
    {
        Route route = world.CreateRoute(name, fields.Select(NumberOf).ToArray());
        if (then == "remove") { route.Remove(); }
    }

    static object Get(Holder holder, Variable variable, string type) =>
        type == "n" ? holder.GetNumber(variable)
        : type == "b" ? holder.GetBool(variable)
        : type == "t" ? holder.GetText(variable)
        : (object)holder.GetActor(variable);

    void Raise(Actor on, Actor target) => Signal().RaiseOn(on, target);

    void PeekSignal(Actor on, Actor target) => Describe(Signal().Peek(on, target));

    Signal Signal()
    {
        Signal signal = world.Signal(Text());
        while (fields.Count > 0) { signal = signal.With(Text(), ValueOf(Text(), Text())); }
        return signal;
    }

    void Start(Actor initiator, Actor target, Actor about) =>
        Answer(new Exchange(Text(), about).Start(initiator, target));

    void AnswerQuery(string query, string types, string result, string value) =>
        world.Answer(query, question =>
        {
            Describe(question, types);
            return result == "a" ? world.Player : ValueOf(result, value);
        });

    bool CanHear(Actor listener, Actor speaker)
    {
        Answer("hear", listener, speaker);
        return ++questions % refusalPeriod != 0;
    }

    bool CanReach(Actor actor, Destination to)
    {
        Answer("reach", actor, to.Name, to.X, to.Y, to.HasHeight ? to.Height : (object)null);
        return ++questions % refusalPeriod != 0;
    }

    void Describe(Event e)
    {
        if (e.Kind == EventKind.Problem)
        {
            Answer(e.Kind, e.Time, e.Message);
            return;
        }
        Answer(e.Kind, e.Time, e.Actor, e.Ticket, e.IsRepeat, e.Message);
        if (e.Line != null)
        {
            Answer("channel", e.Channel);
            DescribeSaid(e.Actor, e.Line);
        }
        else if (e.Kind == EventKind.Action)
        {
            Answer(e.Action, e.Waits);
            Describe(e, actions.TryGetValue(e.Action, out string types) ? types : "");
        }
        else if (e.Kind == EventKind.GoTo || e.Kind == EventKind.Animate)
        {
            Answer(e.X, e.Y, e.HasHeight ? e.Height : (object)null, e.Point, e.Slot, e.Animation);
        }
        else if (e.Kind == EventKind.MenuOffered || e.Kind == EventKind.MenuClosed)
        {
            Answer("deadline", e.Deadline ?? -1);
            Describe(e.LastLine);
            foreach (Reply reply in e.Replies)
            {
                Answer("reply", reply.Id, reply.Label, reply.IsAvailable, reply.WasChosen);
                Describe(reply.Metadata);
                DescribeStyles(reply.LabelLine);
            }
        }
        else if (e.Kind != EventKind.Stop)
        {
            Answer(e.Topic, e.Node);
            foreach (IReadOnlyList<Line> pick in e.Picks)
            {
                Answer("pick");
                foreach (Line fragment in pick) { Describe(fragment); }
            }
        }
    }

    void Describe(Arguments arguments, string types)
    {
        for (int i = 0; i < types.Length; i++)
        {
            Answer(
                "argument",
                types[i] == 'n' ? arguments.GetNumber(i)
                : types[i] == 'b' ? arguments.GetBool(i)
                : types[i] == 't' ? arguments.GetText(i)
                : (object)arguments.GetActor(i));
        }
    }

    void Describe(Line line)
    {
        if (line == null)
        {
            Answer("nothing");
            return;
        }
        Answer("line", line.Id, line.Millis, line.Text);
        Describe(line.Metadata);
        DescribeStyles(line);
        foreach (Line.Part part in line.Parts) { Answer("part", part.Id, string.Join(",", part.Alternatives)); }
    }

    void Say(Actor speaker) => DescribeSaid(speaker, world.Say(speaker, world.Concept(Text()), Actor()));

    void Upcoming(long ticket) => DescribeFiles(ticket == 0 ? world.UpcomingAudioFiles() : world.UpcomingAudioFiles(ticket));

    void DescribeSaid(Actor speaker, Line line)
    {
        Describe(line);
        if (line != null) { DescribeFiles(speaker.AudioFiles(line)); }
    }

    void DescribeFiles(IReadOnlyList<string> names) => Answer(string.Join("\t", names.Prepend("files")));

    void DescribeStyles(Line line)
    {
        foreach (Span span in line.Spans)
        {
            Answer("span", span.Name, string.Join(",", span.Arguments), span.Depth.ToString(),
                line.Text.Substring(0, span.Start), line.Text.Substring(span.Start, span.End - span.Start));
        }
        if (line.Spans.Count > 0)
        {
            var tags = new Dictionary<string, string> { { "colour", "«{1}»{}«»" }, { "face", "({2}{1})" } };
            foreach (Markup markup in Enum.GetValues(typeof(Markup))) { Answer(line.Render(markup, tags)); }
        }
    }

    void Describe(IReadOnlyDictionary<string, string> metadata)
    {
        foreach (var mark in metadata.OrderBy(each => each.Key, StringComparer.Ordinal))
        {
            Answer("meta", mark.Key, mark.Value);
        }
    }

    void Describe(Peek peek)
    {
        if (peek == null) { Answer("nothing"); }
        else { Answer("peek", peek.Id, peek.IsNew, peek.IsMenu); }
    }

    void Answer(params object[] values) => answers.Write(string.Join("\t", values.Select(Written)) + "\n");

    static string Written(object value) =>
        value == null ? "-"
        : value is Actor ? ((Actor)value).Name
        : value is double ? BitConverter.DoubleToInt64Bits((double)value).ToString("x16")
        : value is bool ? value.ToString().ToLowerInvariant()
        : value is Enum ? Regex.Replace(value.ToString(), "(?<=.)[A-Z]", "_$0").ToUpperInvariant()
        : Convert.ToString(value, CultureInfo.InvariantCulture);

    Value ValueOf(string type, string value) =>
        type == "n" ? NumberOf(value)
        : type == "b" ? value == "true"
        : type == "t" ? value
        : (Value)ActorOf(value);

    // Mono's own parser is sometimes wrong in the last bit.
    [DllImport("libc")] static extern double strtod(string text, IntPtr end);
    static double NumberOf(string text) => strtod(text, IntPtr.Zero);

    Actor ActorOf(string name) => name == "-" ? null : world.CreateActor(name);

    string Text() => fields.Dequeue();
    long Whole() => long.Parse(Text(), CultureInfo.InvariantCulture);
    double Number() => NumberOf(Text());
    bool Flag() => Text() == "true";
    Actor Actor() => ActorOf(Text());

    Place Place()
    {
        string name = Text();
        return name == "-" ? null : world.CreatePlace(name);
    }

    byte[] Bytes()
    {
        string hex = Text();
        return Enumerable.Range(0, hex.Length / 2).Select(i => Convert.ToByte(hex.Substring(2 * i, 2), 16)).ToArray();
    }
}
