#nullable enable

using System;
using System.Collections.Generic;
using static Narc.Crossing;

namespace Narc
{
    /// <summary>Everything that changes while a game runs. Use a world from one thread at a time.</summary>
    public sealed class World : Holder
    {
        readonly Runtime.World inner;

        World(Runtime.World inner) : base(inner) => this.inner = inner;

        /// <summary>Makes a world at time 0, with the player and all that the tables declare.</summary>
        public static World Create(Tables tables, long seed) => new World(Runtime.World.create(Of(tables), seed));

        /// <summary>Makes a new world of a save. Look up names and give answers again.</summary>
        public static World Restore(Tables tables, byte[] save) =>
            new World(LoadException.Around(() => Runtime.World.restore(Of(tables), Given(save, nameof(save)))));

        /// <summary>The player.</summary>
        public Actor Player => Actor.Of(inner.player());

        /// <summary>The milliseconds of game time since the world was made.</summary>
        public long Now => inner.now();

        /// <summary>Returns the whole world, with the events that have not been read, and changes nothing.</summary>
        public byte[] Save() => inner.save();

        /// <summary>Goes on with other tables. Actors, handles, tickets, languages and answers stay good.</summary>
        public void Reload(Tables newer) => inner.reload(Of(newer));

        /// <summary>Records all that the game tells this world from now on, for <c>narc replay</c>.</summary>
        public void StartRecording() => inner.startRecording();

        /// <summary>Hands over what has been recorded since the last time, to be appended to a file.</summary>
        public byte[] TakeRecording() => inner.takeRecording();

        /// <summary>Says whether the reasons for each choice are kept, which is slower and asks more queries.</summary>
        public void SetExplaining(bool explaining) => inner.setExplaining(explaining);

        /// <summary>Returns the latest choice as lines of text for a debug overlay, or empty text.</summary>
        public string LastChoice() => inner.lastChoice();

        /// <summary>Adds a translation, in place of any other for its language.</summary>
        public void AddLanguage(LanguagePack pack) => inner.addLanguage(Given(pack, nameof(pack)).Inner);

        /// <summary>Speaks a language from now on. Returns false if no pack serves it.</summary>
        public bool SetLanguage(string code) => inner.setLanguage(Given(code, nameof(code)));

        /// <summary>Looks up a concept. One that the tables lack never says anything.</summary>
        public Concept Concept(string name) => new Concept(inner.concept(Named(name)));

        /// <summary>Looks up a signal.</summary>
        public Signal Signal(string name) => new Signal(inner, inner.signal(Named(name)));

        /// <summary>Looks up a variable by its declared name, such as <c>actor.health</c>.</summary>
        public Variable Variable(string name) => new Variable(inner.variable(Named(name)));

        /// <summary>Looks up a tag.</summary>
        public Tag TagNamed(string name) => new Tag(inner.tagNamed(Named(name)));

        /// <summary>Looks up a network, or its <c>.belief</c> or <c>.goal</c>.</summary>
        public Network Network(string name) => new Network(inner.network(Named(name)));

        /// <summary>Looks up a relation.</summary>
        public Relation Relation(string name) => new Relation(inner.relation(Named(name)));

        /// <summary>Returns the actor of that name, which is made unless the world already has it.</summary>
        public Actor CreateActor(string name) => Actor.Of(inner.createActor(Named(name)));

        /// <summary>Returns the place of that name, which is made unless the world already has it.</summary>
        public Place CreatePlace(string name) => new Place(inner.createPlace(Named(name)));

        /// <summary>Places a point of a kind that the tables declare.</summary>
        public Point CreatePoint(string name, string kind, double x, double y) =>
            new Point(inner.createPoint(Named(name), Given(kind, nameof(kind)), x, y));

        /// <summary>Places a point that has a height.</summary>
        public Point CreatePoint(string name, string kind, double x, double y, double height) =>
            new Point(inner.createPoint(Named(name), Given(kind, nameof(kind)), x, y, height));

        /// <summary>Lays a route through waypoints, given as x and y in turn.</summary>
        public Route CreateRoute(string name, params double[] coordinates) =>
            new Route(inner.createRoute(Named(name), Given(coordinates, nameof(coordinates))));

        /// <summary>Lays a route through waypoints, given as x, y and height in turn.</summary>
        public Route CreateRouteWithHeights(string name, params double[] coordinates) =>
            new Route(inner.createRouteWithHeights(Named(name), Given(coordinates, nameof(coordinates))));

        /// <summary>
        /// Says who answers whether one actor, the first, can hear another who is near enough, or with null
        /// that nobody does. It may read the world but not change it.
        /// </summary>
        public void SetCanHear(Func<Actor, Actor, bool>? answer) =>
            inner.setCanHear(answer == null ? null : new HearingAnswerer(answer));

        /// <summary>Says who answers whether an actor can get to a slot, a waypoint or another actor.</summary>
        public void SetCanReach(Func<Actor, Destination, bool>? answer) =>
            inner.setCanReach(answer == null ? null : new ReachAnswerer(answer));

        /// <summary>Says that an answer has changed with nobody moving, as when a door opens.</summary>
        public void AnswersChanged() => inner.answersChanged();

        /// <summary>
        /// Says who answers a query. It may read the world but not change it. What it throws comes out of
        /// the call that asked.
        /// </summary>
        public void Answer(string query, Func<Question, Value> answerer) =>
            inner.answer(Given(query, nameof(query)), new Answerer(Given(answerer, nameof(answerer))));

        /// <summary>Returns a line, or null if there is nothing to say.</summary>
        public Line? Say(Actor speaker, Concept concept, Actor? listener = null) =>
            Line.Of(inner.say(Actor.InnerOf(speaker), Given(concept, nameof(concept)).Inner, listener?.Inner));

        /// <summary>Returns what <see cref="Say"/> would give, or null for nothing. It changes nothing.</summary>
        public Peek? Peek(Actor speaker, Concept concept, Actor? listener = null) =>
            Narc.Peek.Of(inner.peek(Actor.InnerOf(speaker), Given(concept, nameof(concept)).Inner, listener?.Inner));

        /// <summary>
        /// Answers <see cref="EventKind.MenuOffered"/> with the position of a reply that can be chosen, counted
        /// from 0. Returns false if the ticket is stale, since a click can race a deadline.
        /// </summary>
        public bool Choose(long ticket, int position) => inner.choose(ticket, position);

        /// <summary>Closes a menu with no answer, which ends its script. A stale ticket is ignored.</summary>
        public void Dismiss(long ticket) => inner.dismiss(ticket);

        /// <summary>Moves game time on. One long step equals many short ones.</summary>
        public void Advance(long millis) => inner.advance(millis);

        /// <summary>Passes time in which nobody acts, at a cost that does not grow with it.</summary>
        public void Skip(long millis) => inner.skip(millis);

        /// <summary>Says whether the lines that start from now on last until <see cref="Finish"/>.</summary>
        public void SetEngineTiming(bool byEngine) => inner.setEngineTiming(byEngine);

        /// <summary>Says that a line or an action is done. A stale ticket is ignored.</summary>
        public void Finish(long ticket) => inner.finish(ticket);

        /// <summary>Returns the audio files that the running scripts could still need, nearest first and at most 1,000.</summary>
        public IReadOnlyList<string> UpcomingAudioFiles() => ListOf(inner.upcomingAudioFiles(), name => (string)name);

        /// <summary>Returns those of the one script that a line, a menu or a waiting action belongs to.</summary>
        public IReadOnlyList<string> UpcomingAudioFiles(long ticket) =>
            ListOf(inner.upcomingAudioFiles(ticket), name => (string)name);

        /// <summary>Returns the oldest event that has not been read, or null.</summary>
        public Event? Poll() => inner.poll() is { } polled ? new Event(polled) : null;

        /// <summary>Polls until there is no more.</summary>
        public UnreadEvents Events() => new UnreadEvents(this);

        /// <summary>Returns what the player could try on an actor just now.</summary>
        public IReadOnlyList<Exchange> ExchangesWith(Actor target) =>
            ListOf(inner.controls().exchangesWith(Actor.InnerOf(target)), offer => new Exchange((Runtime.Exchange)offer));

        /// <summary>Answers <see cref="EventKind.ReplyWanted"/>.</summary>
        public void Reply(Outcome outcome) => inner.controls().reply(outcome switch
        {
            Outcome.Accepted => Runtime.Outcome._ACCEPTED,
            Outcome.Neutral => Runtime.Outcome._NEUTRAL,
            Outcome.Rejected => Runtime.Outcome._REJECTED,
            _ => throw new ArgumentException("there is no such outcome", nameof(outcome)),
        });

        /// <summary>Starts a talk in place of any other. Returns false if the actor cannot have one.</summary>
        public bool StartTalk(Actor actor, string talk) =>
            inner.controls().startTalk(Actor.InnerOf(actor), Given(talk, nameof(talk)));

        /// <summary>Answers <see cref="EventKind.PicksOffered"/>, with a position in each pick.</summary>
        public void Pick(params int[] fragments) => inner.controls().pick(Given(fragments, nameof(fragments)));

        /// <summary>Says whether the player is making eye contact.</summary>
        public void SetLooking(bool looking) => inner.controls().setLooking(looking);

        /// <summary>Ends the talk, if one is running.</summary>
        public void EndTalk() => inner.controls().endTalk();

        static Runtime.Tables Of(Tables tables) => Given(tables, nameof(tables)).Inner;

        static string Named(string name) => Given(name, nameof(name));
    }
}
