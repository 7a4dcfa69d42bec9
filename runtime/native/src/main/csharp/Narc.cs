// narc for C#: the C library, in the shape of the Java API. It needs no unsafe code.
//
// Nothing here has a finalizer, so the library is called only on the threads that call this.
// Dispose of tables, packs, worlds and events. All else ends with its world.
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;
using static Narc.Native;

namespace Narc
{
    /// <summary>What is wrong with a file.</summary>
    public enum LoadReason { Foreign = 7, Truncated, Damaged, Newer }

    /// <summary>Tables, a pack or a save were refused.</summary>
    public sealed class LoadException : Exception
    {
        internal LoadException(LoadReason reason, string message) : base(message) { Reason = reason; }

        public LoadReason Reason { get; }
    }

    /// <summary>Something that lives in the library. Two are equal if they stand for the same.</summary>
    public abstract class Handle : IDisposable
    {
        internal readonly ulong Id;

        internal Handle(ulong id) { Id = id; }

        /// <summary>Ends this handle, and all that equal it. It may be called again.</summary>
        public virtual void Dispose()
        {
            int status = narc_release(Id);
            Check(status == BadHandle ? Ok : status);
        }

        public sealed override bool Equals(object other) => other is Handle && ((Handle)other).Id == Id;
        public sealed override int GetHashCode() => Id.GetHashCode();
        public static bool operator ==(Handle one, Handle other) => IdOf(one) == IdOf(other);
        public static bool operator !=(Handle one, Handle other) => IdOf(one) != IdOf(other);

        internal static ulong IdOf(Handle handle) => handle?.Id ?? 0;
    }

    /// <summary>A compiled project. Any number of worlds can share it.</summary>
    public sealed class Tables : Handle
    {
        Tables(ulong id) : base(id) { }

        public static Tables Load(byte[] bytes) =>
            new Tables(Got(narc_load_tables(bytes, Count(bytes), out ulong id), id));
    }

    /// <summary>A compiled translation.</summary>
    public sealed class LanguagePack : Handle
    {
        LanguagePack(ulong id) : base(id) { }

        public static LanguagePack Load(byte[] bytes) =>
            new LanguagePack(Got(narc_load_pack(bytes, Count(bytes), out ulong id), id));

        public string Language => TakeText(Got(narc_pack_language(Id, out IntPtr code), code));
    }

    public sealed class Concept : Handle { internal Concept(ulong id) : base(id) { } }
    public sealed class Variable : Handle { internal Variable(ulong id) : base(id) { } }
    public sealed class Tag : Handle { internal Tag(ulong id) : base(id) { } }
    public sealed class Network : Handle { internal Network(ulong id) : base(id) { } }
    public sealed class Relation : Handle { internal Relation(ulong id) : base(id) { } }

    /// <summary>A number, a bool, a string or an actor. Each of those converts to it.</summary>
    public struct Value
    {
        RawValue raw;
        string text;

        public static implicit operator Value(double number) =>
            new Value { raw = new RawValue { Type = ValueKind.Number, Number = number } };

        public static implicit operator Value(bool flag) =>
            new Value { raw = new RawValue { Type = ValueKind.Bool, Flag = flag ? 1 : 0 } };

        public static implicit operator Value(string text) =>
            new Value { raw = new RawValue { Type = ValueKind.Text }, text = text };

        public static implicit operator Value(Actor actor) =>
            new Value { raw = new RawValue { Type = ValueKind.Actor, Actor = Handle.IdOf(actor) } };

        public static Value Nobody => (Actor)null;

        internal RawValue Pinned(ref Pins pins)
        {
            RawValue pinned = raw;
            pinned.Text = text == null ? IntPtr.Zero : pins.Add(text);
            return pinned;
        }
    }

    /// <summary>The world, an actor or a place: it carries tags and holds values.</summary>
    public abstract class Holder : Handle
    {
        internal Holder(ulong id) : base(id) { }

        public void Tag(Tag tag) => Check(narc_add_tag(Id, IdOf(tag)));
        public void Tag(Tag tag, long millis) => Check(narc_add_tag_for(Id, IdOf(tag), millis));
        public void Untag(Tag tag) => Check(narc_remove_tag(Id, IdOf(tag)));
        public bool Has(Tag tag) => Got(narc_has_tag(Id, IdOf(tag), out bool has), has);

        public void Set(Variable variable, Value value)
        {
            var pins = new Pins();
            try { Check(narc_set(Id, IdOf(variable), value.Pinned(ref pins))); }
            finally { pins.Free(); }
        }

        public void Unset(Variable variable) => Check(narc_unset(Id, IdOf(variable)));
        public bool Has(Variable variable) => Got(narc_is_set(Id, IdOf(variable), out bool has), has);
        public double GetNumber(Variable variable) => Get(variable, ValueKind.Number).Number;
        public bool GetBool(Variable variable) => Get(variable, ValueKind.Bool).Flag != 0;
        public string GetText(Variable variable) => TakeText(Get(variable, ValueKind.Text).Text);
        public Actor GetActor(Variable variable) => Actor.Of(Get(variable, ValueKind.Actor).Actor);

        RawValue Get(Variable variable, ValueKind type) =>
            Got(narc_get(Id, IdOf(variable), type, out RawValue value), value);
    }

    /// <summary>Everything that changes while a game runs.</summary>
    public sealed class World : Holder
    {
        readonly Answerers answerers = new Answerers();
        readonly PeekCache peeks = new PeekCache();

        World(ulong id) : base(id) { }

        public static World Create(Tables tables, long seed) =>
            new World(Got(narc_create_world(IdOf(tables), seed, out ulong id), id));

        /// <summary>Makes a new world of a save. Look up names and answer queries again.</summary>
        public static World Restore(Tables tables, byte[] save) =>
            new World(Got(narc_restore(IdOf(tables), save, Count(save), out ulong id), id));

        public byte[] Save()
        {
            Check(narc_save(Id, out IntPtr bytes, out UIntPtr size));
            try
            {
                var save = new byte[(int)size];
                Marshal.Copy(bytes, save, 0, save.Length);
                return save;
            }
            finally { narc_free(bytes); }
        }

        public void Reload(Tables newer) => Check(narc_reload(Id, IdOf(newer)));
        public void AddLanguage(LanguagePack pack) => Check(narc_add_language(Id, IdOf(pack)));

        /// <summary>Returns false if no pack serves the language.</summary>
        public bool SetLanguage(string code) => Got(narc_set_language(Id, Utf8(code), out bool served), served);

        public Concept Concept(string name) => new Concept(Find(NameKind.Concept, name));
        public Signal Signal(string name) => new Signal(Find(NameKind.Signal, name), peeks);
        public Variable Variable(string name) => new Variable(Find(NameKind.Variable, name));
        public Tag TagNamed(string name) => new Tag(Find(NameKind.Tag, name));
        public Network Network(string name) => new Network(Find(NameKind.Network, name));
        public Relation Relation(string name) => new Relation(Find(NameKind.Relation, name));

        public Actor Player => Actor.Of(Got(narc_player(Id, out ulong id), id));
        public Actor CreateActor(string name) => Actor.Of(Got(narc_create_actor(Id, Utf8(name), out ulong id), id));
        public Place CreatePlace(string name) => new Place(Got(narc_create_place(Id, Utf8(name), out ulong id), id));

        public Point CreatePoint(string name, string kind, double x, double y) =>
            new Point(Got(narc_create_point(Id, Utf8(name), Utf8(kind), x, y, out ulong id), id));

        /// <summary>Lays a route through waypoints, given as x and y in turn.</summary>
        public Route CreateRoute(string name, params double[] coordinates) =>
            new Route(Got(narc_create_route(Id, Utf8(name), coordinates, Count(coordinates), out ulong id), id));

        /// <summary>
        /// Says who answers a query. It may read the world but not change it. What it throws comes out of
        /// the call that asked.
        /// </summary>
        public void Answer(string query, Func<Question, Value> answerer) => answerers.Add(Id, query, answerer);

        /// <summary>Returns a line, or null if there is nothing to say.</summary>
        public Line Say(Actor speaker, Concept concept, Actor listener = null)
        {
            Check(narc_say(IdOf(speaker), IdOf(concept), IdOf(listener), out IntPtr line));
            try { return Line.At(line); }
            finally { narc_free(line); }
        }

        /// <summary>Returns what <see cref="Say"/> would give, or null for nothing. It changes nothing.</summary>
        public Peek Peek(Actor speaker, Concept concept, Actor listener = null) =>
            peeks.Take(Got(narc_peek_concept(IdOf(speaker), IdOf(concept), IdOf(listener), out IntPtr peek), peek));

        /// <summary>
        /// Answers <see cref="EventKind.MenuOffered"/> with the position of a reply that can be chosen, counted
        /// from 0. Returns false if the ticket is stale, since a click can race a deadline.
        /// </summary>
        public bool Choose(long ticket, int position) =>
            Got(narc_choose(Id, ticket, position, out bool chosen), chosen);

        /// <summary>Closes a menu with no answer, which ends its script. A stale ticket is ignored.</summary>
        public void Dismiss(long ticket) => Check(narc_dismiss(Id, ticket));

        public long Now => Got(narc_now(Id, out long now), now);
        public void Advance(long millis) => Check(narc_advance(Id, millis));

        /// <summary>Passes time in which nobody acts, at a cost that does not grow with it.</summary>
        public void Skip(long millis) => Check(narc_skip(Id, millis));
        public void SetEngineTiming(bool byEngine) => Check(narc_set_engine_timing(Id, byEngine));
        public void Finish(long ticket) => Check(narc_finish(Id, ticket));

        /// <summary>Returns the oldest event that has not been read, or null. Dispose of it.</summary>
        public Event Poll() => Event.At(Got(narc_poll(Id, out IntPtr polled), polled));

        /// <summary>Polls until there is no more, and disposes of each event after its turn.</summary>
        public IEnumerable<Event> Events()
        {
            for (Event next; (next = Poll()) != null;)
            {
                using (next) { yield return next; }
            }
        }

        /// <summary>Returns what the player could try on an actor just now.</summary>
        public IReadOnlyList<Exchange> ExchangesWith(Actor target)
        {
            Check(narc_exchanges_with(Id, IdOf(target), out IntPtr offers));
            try { return Read<RawList>(offers).Select(Exchange.At); }
            finally { narc_free(offers); }
        }

        /// <summary>Answers <see cref="EventKind.ReplyWanted"/>.</summary>
        public void Reply(Outcome outcome) => Check(narc_take_exchange(Id, outcome));

        public bool StartTalk(Actor actor, string talk) =>
            Got(narc_start_talk(Id, IdOf(actor), Utf8(talk), out bool started), started);

        /// <summary>Answers <see cref="EventKind.PicksOffered"/>, with a position in each pick.</summary>
        public void Pick(params int[] fragments) => Check(narc_pick(Id, fragments, Count(fragments)));

        public void SetLooking(bool looking) => Check(narc_set_looking(Id, looking));
        public void EndTalk() => Check(narc_end_talk(Id));

        public override void Dispose()
        {
            base.Dispose();
            answerers.Free();
            peeks.Free();
        }

        ulong Find(NameKind kind, string name) => Got(narc_find(Id, kind, Utf8(name), out ulong id), id);
    }

    /// <summary>A character.</summary>
    public sealed class Actor : Holder
    {
        Actor(ulong id) : base(id) { }

        internal static Actor Of(ulong id) => id == 0 ? null : new Actor(id);

        /// <summary>The name as it is compared: in lower case.</summary>
        public string Name => TakeText(Got(narc_name(Id, out IntPtr name), name));

        public string DisplayName
        {
            get { return TakeText(Got(narc_display_name(Id, out IntPtr name), name)); }
            set { Check(narc_set_display_name(Id, Utf8(value))); }
        }

        public void PutIn(Place place) => Check(narc_put_in(Id, IdOf(place)));
        public void MoveTo(double x, double y) => Check(narc_move_to(Id, x, y));
        public void SetBusy(bool busy) => Check(narc_set_busy(Id, busy));
        public void SetMuted(bool muted) => Check(narc_set_muted(Id, muted));
        public void SetOpinion(Tag tag, int opinion) => Check(narc_set_opinion(Id, IdOf(tag), opinion));

        public void Set(Network network, Actor other, double value) =>
            Check(narc_set_feeling(Id, IdOf(network), IdOf(other), value));

        public double GetNumber(Network network, Actor other) =>
            Got(narc_get_feeling(Id, IdOf(network), IdOf(other), out double value), value);

        public void Tag(Relation relation, Actor other) =>
            Check(narc_set_related(Id, IdOf(relation), IdOf(other), true));

        public void Untag(Relation relation, Actor other) =>
            Check(narc_set_related(Id, IdOf(relation), IdOf(other), false));

        public bool Has(Relation relation, Actor other) =>
            Got(narc_is_related(Id, IdOf(relation), IdOf(other), out bool related), related);

        /// <summary>Takes the actor out of the world. Events may still name it. It need not be disposed of.</summary>
        public void Remove() => Check(narc_remove(Id));
    }

    /// <summary>Somewhere that actors can be. Its tags hold for everyone inside.</summary>
    public sealed class Place : Holder
    {
        internal Place(ulong id) : base(id) { }

        public void PutIn(Place outer) => Check(narc_put_in(Id, IdOf(outer)));
        public void Remove() => Check(narc_remove(Id));
    }

    /// <summary>A spot where idle actors gather.</summary>
    public sealed class Point : Handle
    {
        internal Point(ulong id) : base(id) { }

        public void PutIn(Place place) => Check(narc_put_in(Id, IdOf(place)));
        public void Assign(Actor actor, string slot) => Check(narc_assign(Id, IdOf(actor), Utf8(slot)));
        public void Remove() => Check(narc_remove(Id));
    }

    /// <summary>A line that idle actors wander along.</summary>
    public sealed class Route : Handle
    {
        internal Route(ulong id) : base(id) { }

        public void Remove() => Check(narc_remove(Id));
    }

    /// <summary>Something that can happen. <see cref="With"/> returns a copy with one more argument.</summary>
    public sealed class Signal : Handle
    {
        readonly PeekCache peeks;
        readonly Signal earlier;
        readonly string parameter;
        readonly Value value;
        readonly int count;

        internal Signal(ulong id, PeekCache peeks) : base(id) { this.peeks = peeks; }

        Signal(Signal earlier, string parameter, Value value) : this(earlier.Id, earlier.peeks)
        {
            this.earlier = earlier;
            this.parameter = parameter;
            this.value = value;
            count = earlier.count + 1;
        }

        public Signal With(string parameter, Value value) => new Signal(this, parameter, value);

        public void RaiseOn(Actor actor, Actor target = null)
        {
            var pins = new Pins();
            try { Check(narc_raise(Id, IdOf(actor), IdOf(target), Pinned(ref pins), (UIntPtr)count)); }
            finally { pins.Free(); }
        }

        /// <summary>Returns what raising it would choose, or null. It changes nothing, and follows no go.</summary>
        public Peek Peek(Actor actor, Actor target = null)
        {
            var pins = new Pins();
            try
            {
                RawArgument[] arguments = Pinned(ref pins);
                Check(narc_peek_signal(Id, IdOf(actor), IdOf(target), arguments, (UIntPtr)count, out IntPtr peek));
                return peeks.Take(peek);
            }
            finally { pins.Free(); }
        }

        RawArgument[] Pinned(ref Pins pins)
        {
            RawArgument[] arguments = count == 0 ? null : new RawArgument[count];
            for (Signal each = this; each.count > 0; each = each.earlier)
            {
                arguments[each.count - 1].Parameter = pins.Add(each.parameter);
                arguments[each.count - 1].Value = each.value.Pinned(ref pins);
            }
            return arguments;
        }
    }

    /// <summary>What a concept or a signal would give. It is immutable, and may be kept.</summary>
    public sealed class Peek
    {
        internal Peek(RawPeek raw)
        {
            Id = Text(raw.Id);
            IsNew = raw.IsNew != 0;
            IsMenu = raw.IsMenu != 0;
        }

        /// <summary>The winning branch's id. It is empty for a menu, and for a branch that has none.</summary>
        public string Id { get; }

        /// <summary>Whether the branch is a once that is not spent, or the menu has such a reply.</summary>
        public bool IsNew { get; }

        /// <summary>Whether the signal would open a menu at once.</summary>
        public bool IsMenu { get; }
    }

    /// <summary>One entry of a menu. It is immutable, and may be kept.</summary>
    public sealed class Reply
    {
        Reply(RawReply raw)
        {
            Id = Text(raw.Id);
            Label = Text(raw.Label);
            Metadata = MetadataOf(raw.Marks);
            IsAvailable = raw.IsAvailable != 0;
            WasChosen = raw.WasChosen != 0;
        }

        internal static Reply At(IntPtr address) => new Reply(Read<RawReply>(address));

        /// <summary>Its branch's id, or else the id of its words.</summary>
        public string Id { get; }

        /// <summary>What the menu shows.</summary>
        public string Label { get; }

        public IReadOnlyDictionary<string, string> Metadata { get; }

        /// <summary>Whether it can be chosen. One that is marked shown is listed even when it cannot.</summary>
        public bool IsAvailable { get; }

        /// <summary>Whether it has ever been chosen, in this menu or an earlier one.</summary>
        public bool WasChosen { get; }

        public override string ToString() => Label;
    }

    /// <summary>How an exchange is taken.</summary>
    public enum Outcome { Accepted, Neutral, Rejected }

    /// <summary>Something that one actor can try on another, perhaps about a third.</summary>
    public sealed class Exchange
    {
        public Exchange(string name, Actor about = null)
        {
            Name = name;
            About = about;
        }

        internal static Exchange At(IntPtr address)
        {
            var raw = Read<RawOffer>(address);
            return new Exchange(Text(raw.Exchange), Actor.Of(raw.About));
        }

        public string Name { get; }
        public Actor About { get; }

        /// <summary>Returns false if these two cannot play it just now.</summary>
        public bool Start(Actor initiator, Actor target)
        {
            ulong me = Handle.IdOf(initiator), you = Handle.IdOf(target), them = Handle.IdOf(About);
            return Got(narc_start_exchange(Utf8(Name), me, you, them, out bool started), started);
        }
    }

    /// <summary>Something said. It is immutable, and may be kept.</summary>
    public sealed class Line
    {
        /// <summary>One written line that went into what was said.</summary>
        public sealed class Part
        {
            internal Part(RawPart raw)
            {
                var alternatives = new int[(int)raw.AlternativeCount];
                for (int i = 0; i < alternatives.Length; i++)
                {
                    alternatives[i] = Marshal.ReadInt32(raw.Alternatives, i * sizeof(int));
                }
                Id = Native.Text(raw.Id);
                Alternatives = alternatives;
            }

            public string Id { get; }
            public IReadOnlyList<int> Alternatives { get; }
        }

        Line(RawLine raw)
        {
            Text = Native.Text(raw.Text);
            Millis = raw.Millis;
            Metadata = MetadataOf(raw.Marks);
            Parts = raw.Parts.Select(part => new Part(Read<RawPart>(part)));
        }

        internal static Line At(IntPtr address) => address == IntPtr.Zero ? null : new Line(Read<RawLine>(address));

        public string Text { get; }

        /// <summary>The name of its recording.</summary>
        public string Id => Parts[0].Id;

        public long Millis { get; }
        public IReadOnlyDictionary<string, string> Metadata { get; }
        public IReadOnlyList<Part> Parts { get; }

        public override string ToString() => Text;
    }

    /// <summary>The arguments of a query or an action, counted from 0.</summary>
    public abstract class Arguments
    {
        internal readonly ulong Id;

        internal Arguments(ulong id) { Id = id; }

        public double GetNumber(int position) => Get(position, ValueKind.Number).Number;
        public bool GetBool(int position) => Get(position, ValueKind.Bool).Flag != 0;
        public string GetText(int position) => TakeText(Get(position, ValueKind.Text).Text);
        public Actor GetActor(int position) => Actor.Of(Get(position, ValueKind.Actor).Actor);

        /// <summary>Returns them all, each as it is declared: a double, a bool, a string, an Actor or null.</summary>
        public IReadOnlyList<object> Values()
        {
            Check(narc_get_arguments(Id, out IntPtr values));
            try { return Read<RawList>(values).Select(value => Boxed(Read<RawValue>(value))); }
            finally { narc_free(values); }
        }

        static object Boxed(RawValue value) =>
            value.Type == ValueKind.Number ? value.Number
            : value.Type == ValueKind.Bool ? value.Flag != 0
            : value.Type == ValueKind.Text ? Text(value.Text)
            : (object)Actor.Of(value.Actor);

        RawValue Get(int position, ValueKind type) =>
            Got(narc_get_argument(Id, position, type, out RawValue value), value);
    }

    /// <summary>One asking of a query. It is good until the answer returns.</summary>
    public sealed class Question : Arguments { internal Question(ulong id) : base(id) { } }

    /// <summary>Later versions add kinds, so ignore those that you do not know.</summary>
    public enum EventKind
    {
        Problem, LineStarted, LineEnded, LineCut, Action, GoTo, Animate, Stop,
        ReplyWanted, PicksOffered, ChoiceClosed, TalkEnded, MenuOffered, MenuClosed,
    }

    /// <summary>
    /// Something for the game to read. What its kind does not have is 0, null or empty. Its properties
    /// outlast it; its arguments and <see cref="Retell"/> do not.
    /// </summary>
    public sealed class Event : Arguments, IDisposable
    {
        Event(RawEvent raw) : base(raw.Handle)
        {
            Kind = raw.Kind;
            IsRepeat = raw.IsRepeat != 0;
            Time = raw.Time;
            Message = Text(raw.Message);
            Actor = Actor.Of(raw.Actor);
            Ticket = raw.Ticket;
            Line = Line.At(raw.Line);
            Channel = Text(raw.Channel);
            Action = Text(raw.Action);
            Waits = raw.Waits != 0;
            X = raw.X;
            Y = raw.Y;
            Point = Text(raw.Point);
            Slot = Text(raw.Slot);
            Animation = Text(raw.Animation);
            Topic = Text(raw.Topic);
            Node = Text(raw.Node);
            Picks = raw.Picks.Select<IReadOnlyList<Line>>(pick => Read<RawList>(pick).Select(Line.At));
            Replies = raw.Replies.Select(Reply.At);
            LastLine = Line.At(raw.LastLine);
            Deadline = Replies.Count == 0 || raw.Deadline < 0 ? (long?)null : raw.Deadline;
        }

        IntPtr address;

        internal static Event At(IntPtr address) =>
            address == IntPtr.Zero ? null : new Event(Read<RawEvent>(address)) { address = address };

        public EventKind Kind { get; }
        public bool IsRepeat { get; }
        public long Time { get; }
        public string Message { get; }
        public Actor Actor { get; }
        public long Ticket { get; }
        public Line Line { get; }
        public string Channel { get; }
        public string Action { get; }
        public bool Waits { get; }
        public double X { get; }
        public double Y { get; }
        public string Point { get; }
        public string Slot { get; }
        public string Animation { get; }
        public string Topic { get; }
        public string Node { get; }
        public IReadOnlyList<IReadOnlyList<Line>> Picks { get; }
        public IReadOnlyList<Reply> Replies { get; }

        /// <summary>What a menu's script said last, or null if it has said nothing.</summary>
        public Line LastLine { get; }

        /// <summary>The game time at which a menu takes silence for an answer, or null if it never does.</summary>
        public long? Deadline { get; }

        /// <summary>Returns a copy to keep, in the language that the world speaks now. Dispose of it.</summary>
        public Event Retell() => At(Got(narc_retell(Id, out IntPtr copy), copy));

        public void Dispose() => narc_free(System.Threading.Interlocked.Exchange(ref address, IntPtr.Zero));

        public override string ToString() => Kind + ": " + Message;
    }

    /// <summary>Keeps a world's answers alive, and leads the library's one callback to them.</summary>
    sealed class Answerers
    {
        // IL2CPP can call back only to a static method that has an attribute of this name.
        [AttributeUsage(AttributeTargets.Method)]
        sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type callback) { }
        }

        static readonly RawAnswerer Callback = Answer;

        /// <summary>The first exception of an answer, which must not unwind through the library.</summary>
        [ThreadStatic] static ExceptionDispatchInfo thrown;

        readonly Dictionary<string, GCHandle> roots = new Dictionary<string, GCHandle>();

        internal void Add(ulong world, string query, Func<Question, Value> answerer)
        {
            byte[] name = Utf8(query);
            GCHandle root = GCHandle.Alloc(answerer ?? throw new ArgumentNullException(nameof(answerer)));
            int status = narc_answer(world, name, Callback, GCHandle.ToIntPtr(root));
            if (status != Ok)
            {
                root.Free();
                Check(status);
            }
            lock (roots)
            {
                if (roots.TryGetValue(query, out GCHandle replaced)) { replaced.Free(); }
                roots[query] = root;
            }
        }

        internal void Free()
        {
            lock (roots)
            {
                foreach (GCHandle root in roots.Values) { root.Free(); }
                roots.Clear();
            }
        }

        internal static void Rethrow()
        {
            ExceptionDispatchInfo first = thrown;
            thrown = null;
            first?.Throw();
        }

        [MonoPInvokeCallback(typeof(RawAnswerer))]
        static int Answer(IntPtr user, ulong question)
        {
            var pins = new Pins();
            try
            {
                var answerer = (Func<Question, Value>)GCHandle.FromIntPtr(user).Target;
                Check(narc_reply(question, answerer(new Question(question)).Pinned(ref pins)));
                return Ok;
            }
            catch (Exception e)
            {
                thrown = thrown ?? ExceptionDispatchInfo.Capture(e);
                return AnswerFailed;
            }
            finally { pins.Free(); }
        }
    }

    /// <summary>
    /// A world's peeks by their addresses, so that the same answer makes no garbage. It owns each result
    /// that it knows, so that no other can come at that address.
    /// </summary>
    sealed class PeekCache
    {
        /// <summary>A reload leaves addresses that never come again, so a full cache starts afresh.</summary>
        const int Capacity = 1024;

        // The keys are not IntPtr, which some runtimes box to compare.
        readonly Dictionary<long, Peek> known = new Dictionary<long, Peek>();

        internal Peek Take(IntPtr address)
        {
            if (address == IntPtr.Zero) { return null; }
            lock (known)
            {
                if (known.Count == Capacity) { Free(); }
                if (known.TryGetValue((long)address, out Peek peek)) { narc_free(address); }
                else { known[(long)address] = peek = new Peek(Read<RawPeek>(address)); }
                return peek;
            }
        }

        internal void Free()
        {
            lock (known)
            {
                foreach (long address in known.Keys) { narc_free((IntPtr)address); }
                known.Clear();
            }
        }
    }

    /// <summary>Text that a struct points to for the length of one call.</summary>
    struct Pins
    {
        List<GCHandle> pinned;

        internal IntPtr Add(string text)
        {
            GCHandle pin = GCHandle.Alloc(Utf8(text), GCHandleType.Pinned);
            (pinned = pinned ?? new List<GCHandle>()).Add(pin);
            return pin.AddrOfPinnedObject();
        }

        internal void Free() => pinned?.ForEach(pin => pin.Free());
    }

    /// <summary>narc.h, in C#.</summary>
    static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "narc";
#endif

        internal const int Ok = 0, BadArgument = 1, BadState = 2, BadHandle = 3, AnswerFailed = 4, OutOfMemory = 5;

        internal enum ValueKind { Number = 1, Bool, Text, Actor }
        internal enum NameKind { Concept = 1, Signal, Variable, Tag, Network, Relation }

        internal static void Check(int status)
        {
            if (status == Ok) { return; }
            if (status == AnswerFailed) { Answerers.Rethrow(); }
            string message = Text(narc_message());
            if (status >= (int)LoadReason.Foreign && status <= (int)LoadReason.Newer)
            {
                throw new LoadException((LoadReason)status, message);
            }
            switch (status)
            {
                case BadArgument: throw new ArgumentException(message);
                case BadHandle: throw new ObjectDisposedException(null, message);
                case OutOfMemory: throw new OutOfMemoryException(message);
                default: throw new InvalidOperationException(message);
            }
        }

        /// <summary>Returns a call's output, if the call succeeded.</summary>
        internal static T Got<T>(int status, T output)
        {
            Check(status);
            return output;
        }

        internal static UIntPtr Count(Array items) =>
            (UIntPtr)(items ?? throw new ArgumentNullException(nameof(items))).Length;

        internal static byte[] Utf8(string text)
        {
            if ((text ?? throw new ArgumentNullException(nameof(text))).IndexOf('\0') >= 0)
            {
                throw new ArgumentException("text must not hold U+0000");
            }
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        internal static string Text(IntPtr address)
        {
            int length = 0;
            while (Marshal.ReadByte(address, length) != 0) { length++; }
            if (length == 0) { return ""; }
            var bytes = new byte[length];
            Marshal.Copy(address, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        internal static string TakeText(IntPtr address)
        {
            try { return Text(address); }
            finally { narc_free(address); }
        }

        internal static IReadOnlyDictionary<string, string> MetadataOf(RawList marks)
        {
            var metadata = new Dictionary<string, string>();
            foreach (RawMark mark in marks.Select(Read<RawMark>)) { metadata[Text(mark.Key)] = Text(mark.Value); }
            return metadata;
        }

        internal static T Read<T>(IntPtr address) => Marshal.PtrToStructure<T>(address);

#pragma warning disable 649 // The library fills these in.
        internal struct RawValue
        {
            internal ValueKind Type;
            internal int Flag;
            internal double Number;
            internal ulong Actor;
            internal IntPtr Text;
        }

        internal struct RawArgument { internal IntPtr Parameter; internal RawValue Value; }
        internal struct RawMark { internal IntPtr Key, Value; }
        internal struct RawPart { internal IntPtr Id, Alternatives; internal UIntPtr AlternativeCount; }
        internal struct RawLine { internal IntPtr Text, Id; internal long Millis; internal RawList Marks, Parts; }
        internal struct RawOffer { internal IntPtr Exchange; internal ulong About; }
        internal struct RawPeek { internal IntPtr Id; internal int IsNew, IsMenu; }

        internal struct RawReply
        {
            internal IntPtr Id, Label;
            internal RawList Marks;
            internal int IsAvailable, WasChosen;
        }

        internal struct RawEvent
        {
            internal ulong Handle;
            internal EventKind Kind;
            internal int IsRepeat;
            internal long Time;
            internal IntPtr Message;
            internal ulong Actor;
            internal long Ticket;
            internal IntPtr Line, Channel, Action;
            internal int Waits;
            internal double X, Y;
            internal IntPtr Point, Slot, Animation, Topic, Node;
            internal RawList Picks, Replies;
            internal IntPtr LastLine;
            internal long Deadline;
        }

        /// <summary>An array of pointers, and its length.</summary>
        internal struct RawList
        {
            internal IntPtr Items;
            internal UIntPtr Length;

            internal T[] Select<T>(Func<IntPtr, T> read)
            {
                var items = new T[(int)Length];
                for (int i = 0; i < items.Length; i++) { items[i] = read(Marshal.ReadIntPtr(Items, i * IntPtr.Size)); }
                return items;
            }
        }
#pragma warning restore 649

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        internal delegate int RawAnswerer(IntPtr user, ulong question);

        [DllImport(Library)] static extern IntPtr narc_message();
        [DllImport(Library)] internal static extern void narc_free(IntPtr result);
        [DllImport(Library)] internal static extern int narc_release(ulong handle);
        [DllImport(Library)] internal static extern int narc_load_tables(byte[] bytes, UIntPtr size, out ulong tables);
        [DllImport(Library)] internal static extern int narc_create_world(ulong tables, long seed, out ulong world);
        [DllImport(Library)] internal static extern int narc_save(ulong world, out IntPtr bytes, out UIntPtr size);
        [DllImport(Library)] internal static extern int narc_restore(
            ulong tables, byte[] bytes, UIntPtr size, out ulong world);
        [DllImport(Library)] internal static extern int narc_reload(ulong world, ulong tables);
        [DllImport(Library)] internal static extern int narc_load_pack(byte[] bytes, UIntPtr size, out ulong pack);
        [DllImport(Library)] internal static extern int narc_pack_language(ulong pack, out IntPtr code);
        [DllImport(Library)] internal static extern int narc_add_language(ulong world, ulong pack);
        [DllImport(Library)] internal static extern int narc_set_language(ulong world, byte[] code, out bool served);
        [DllImport(Library)] internal static extern int narc_find(
            ulong world, NameKind kind, byte[] name, out ulong found);
        [DllImport(Library)] internal static extern int narc_advance(ulong world, long millis);
        [DllImport(Library)] internal static extern int narc_skip(ulong world, long millis);
        [DllImport(Library)] internal static extern int narc_now(ulong world, out long millis);
        [DllImport(Library)] internal static extern int narc_player(ulong world, out ulong player);
        [DllImport(Library)] internal static extern int narc_create_actor(ulong world, byte[] name, out ulong actor);
        [DllImport(Library)] internal static extern int narc_create_place(ulong world, byte[] name, out ulong place);
        [DllImport(Library)] internal static extern int narc_create_point(
            ulong world, byte[] name, byte[] kind, double x, double y, out ulong point);
        [DllImport(Library)] internal static extern int narc_create_route(
            ulong world, byte[] name, double[] coordinates, UIntPtr coordinateCount, out ulong route);
        [DllImport(Library)] internal static extern int narc_remove(ulong thing);
        [DllImport(Library)] internal static extern int narc_put_in(ulong thing, ulong place);
        [DllImport(Library)] internal static extern int narc_assign(ulong point, ulong actor, byte[] slot);
        [DllImport(Library)] internal static extern int narc_name(ulong actor, out IntPtr name);
        [DllImport(Library)] internal static extern int narc_display_name(ulong actor, out IntPtr name);
        [DllImport(Library)] internal static extern int narc_set_display_name(ulong actor, byte[] name);
        [DllImport(Library)] internal static extern int narc_move_to(ulong actor, double x, double y);
        [DllImport(Library)] internal static extern int narc_set_busy(ulong actor, bool busy);
        [DllImport(Library)] internal static extern int narc_set_muted(ulong actor, bool muted);
        [DllImport(Library)] internal static extern int narc_add_tag(ulong holder, ulong tag);
        [DllImport(Library)] internal static extern int narc_add_tag_for(ulong holder, ulong tag, long millis);
        [DllImport(Library)] internal static extern int narc_remove_tag(ulong holder, ulong tag);
        [DllImport(Library)] internal static extern int narc_has_tag(ulong holder, ulong tag, out bool has);
        [DllImport(Library)] internal static extern int narc_set(ulong holder, ulong variable, RawValue value);
        [DllImport(Library)] internal static extern int narc_get(
            ulong holder, ulong variable, ValueKind type, out RawValue value);
        [DllImport(Library)] internal static extern int narc_unset(ulong holder, ulong variable);
        [DllImport(Library)] internal static extern int narc_is_set(ulong holder, ulong variable, out bool written);
        [DllImport(Library)] internal static extern int narc_set_feeling(
            ulong actor, ulong network, ulong other, double value);
        [DllImport(Library)] internal static extern int narc_get_feeling(
            ulong actor, ulong network, ulong other, out double value);
        [DllImport(Library)] internal static extern int narc_set_related(
            ulong actor, ulong relation, ulong other, bool related);
        [DllImport(Library)] internal static extern int narc_is_related(
            ulong actor, ulong relation, ulong other, out bool related);
        [DllImport(Library)] internal static extern int narc_set_opinion(ulong actor, ulong tag, int opinion);
        [DllImport(Library)] internal static extern int narc_say(
            ulong speaker, ulong asked, ulong listener, out IntPtr line);
        [DllImport(Library)] internal static extern int narc_raise(
            ulong raised, ulong actor, ulong target, RawArgument[] arguments, UIntPtr argumentCount);
        [DllImport(Library)] internal static extern int narc_poll(ulong world, out IntPtr polled);
        [DllImport(Library)] internal static extern int narc_retell(ulong polled, out IntPtr copy);
        [DllImport(Library)] internal static extern int narc_get_argument(
            ulong owner, int position, ValueKind type, out RawValue value);
        [DllImport(Library)] internal static extern int narc_get_arguments(ulong owner, out IntPtr values);
        [DllImport(Library)] internal static extern int narc_finish(ulong world, long ticket);
        [DllImport(Library)] internal static extern int narc_set_engine_timing(ulong world, bool byEngine);
        [DllImport(Library)] internal static extern int narc_choose(
            ulong world, long ticket, int position, out bool chosen);
        [DllImport(Library)] internal static extern int narc_dismiss(ulong world, long ticket);
        [DllImport(Library)] internal static extern int narc_peek_concept(
            ulong speaker, ulong asked, ulong listener, out IntPtr peek);
        [DllImport(Library)] internal static extern int narc_peek_signal(
            ulong raised, ulong actor, ulong target, RawArgument[] arguments, UIntPtr argumentCount, out IntPtr peek);
        [DllImport(Library)] internal static extern int narc_answer(
            ulong world, byte[] query, RawAnswerer answerer, IntPtr user);
        [DllImport(Library)] internal static extern int narc_reply(ulong question, RawValue value);
        [DllImport(Library)] internal static extern int narc_exchanges_with(
            ulong world, ulong target, out IntPtr offers);
        [DllImport(Library)] internal static extern int narc_start_exchange(
            byte[] exchange, ulong initiator, ulong target, ulong about, out bool started);
        [DllImport(Library)] internal static extern int narc_take_exchange(ulong world, Outcome outcome);
        [DllImport(Library)] internal static extern int narc_start_talk(
            ulong world, ulong actor, byte[] talk, out bool started);
        [DllImport(Library)] internal static extern int narc_pick(ulong world, int[] fragments, UIntPtr count);
        [DllImport(Library)] internal static extern int narc_set_looking(ulong world, bool looking);
        [DllImport(Library)] internal static extern int narc_end_talk(ulong world);
    }
}
