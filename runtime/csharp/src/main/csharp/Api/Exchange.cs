#nullable enable

using static Narc.Crossing;

namespace Narc
{
    /// <summary>How an exchange is taken.</summary>
    public enum Outcome
    {
        /// <summary>Well.</summary>
        Accepted,

        /// <summary>Neither well nor badly.</summary>
        Neutral,

        /// <summary>Badly.</summary>
        Rejected,
    }

    /// <summary>Something that one actor can try on another, perhaps about a third.</summary>
    public sealed class Exchange
    {
        /// <summary>Names an exchange. One that the tables lack never starts.</summary>
        public Exchange(string name, Actor? about = null) => (Name, About) = (Given(name, nameof(name)), about);

        internal Exchange(Runtime.Exchange offer) : this(offer.name(), Actor.Of(offer.about()))
        {
        }

        /// <summary>Its name.</summary>
        public string Name { get; }

        /// <summary>The third party, if it has one.</summary>
        public Actor? About { get; }

        /// <summary>Gives it the next turn. Returns false if these two cannot play it just now.</summary>
        public bool Start(Actor initiator, Actor target)
        {
            Runtime.Exchange exchange = Actor.InnerOf(initiator)._world.exchange(Name);
            return (About is null ? exchange : exchange.about(About.Inner)).start(initiator.Inner, Actor.InnerOf(target));
        }
    }
}
