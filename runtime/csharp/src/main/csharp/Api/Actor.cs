#nullable enable

using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using static Narc.Crossing;

namespace Narc
{
    /// <summary>A character. It always carries its own name as a tag.</summary>
    public sealed class Actor : Holder
    {
        internal readonly Runtime.Actor Inner;

        Actor(Runtime.Actor inner) : base(inner) => Inner = inner;

        /// <summary>The name as it is compared: in lower case.</summary>
        public string Name => Inner.name();

        /// <summary>The name that lines show.</summary>
        public string DisplayName
        {
            get => Inner.displayName();
            set => Inner.setDisplayName(Given(value, nameof(value)));
        }

        /// <summary>Moves the actor into a place, or out of all with null.</summary>
        public void PutIn(Place? place) => Inner.putIn(place?.Inner);

        /// <summary>Gives the actor a position on the ground, in metres, and no height.</summary>
        public void MoveTo(double x, double y) => Inner.moveTo(x, y);

        /// <summary>Gives the actor a position with a height, which counts against others that have one.</summary>
        public void MoveTo(double x, double y, double height) => Inner.moveTo(x, y, height);

        /// <summary>
        /// Returns the audio files to play in turn when it says a line, without their ending: mara/knock-2~0.
        /// If it has no voice there are none, and a problem says why.
        /// </summary>
        public IReadOnlyList<string> AudioFiles(Line line) =>
            ListOf(Inner.audioFiles(Given(line, nameof(line)).Inner), name => (string)name);

        /// <summary>Says whether scenes start when this actor is in hearing. A listener goes to no point or route.</summary>
        public void SetListener(bool listener) => Inner.setListener(listener);

        /// <summary>Says whether the game has the actor doing something else. One who is not goes to points.</summary>
        public void SetBusy(bool busy) => Inner.setBusy(busy);

        /// <summary>Mutes the actor, as when dead or asleep, which cuts its line; or lets it speak again.</summary>
        public void SetMuted(bool muted) => Inner.setMuted(muted);

        /// <summary>Has the actor like a tag if the opinion is above 0, and dislike it if below.</summary>
        public void SetOpinion(Tag tag, int opinion) => Inner.setOpinion(Of(tag), opinion);

        /// <summary>Writes what this actor holds about another.</summary>
        public void Set(Network network, Actor other, double value) => Inner.set(Of(network), InnerOf(other), value);

        /// <summary>Reads what this actor holds about another.</summary>
        public double GetNumber(Network network, Actor other) => Inner.getNumber(Of(network), InnerOf(other));

        /// <summary>Starts a relation to another, for as long as it is declared to last.</summary>
        public void Tag(Relation relation, Actor other) => Inner.tag(Of(relation), InnerOf(other));

        /// <summary>Ends a relation to another.</summary>
        public void Untag(Relation relation, Actor other) => Inner.untag(Of(relation), InnerOf(other));

        /// <summary>Whether it has a relation to another.</summary>
        public bool Has(Relation relation, Actor other) => Inner.has(Of(relation), InnerOf(other));

        /// <summary>Removes the actor, of which only the names can be read afterwards.</summary>
        public void Remove() => Inner.remove();

        [return: NotNullIfNotNull("inner")]
        internal static Actor? Of(Runtime.Actor? inner) => inner == null ? null : inner.Counterpart ??= new Actor(inner);

        internal static Runtime.Actor InnerOf(Actor actor) => Given(actor, nameof(actor)).Inner;

        static Runtime.Network Of(Network network) => Given(network, nameof(network)).Inner;

        static Runtime.Relation Of(Relation relation) => Given(relation, nameof(relation)).Inner;
    }
}
