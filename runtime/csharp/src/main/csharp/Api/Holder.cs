#nullable enable

using static Narc.Crossing;

namespace Narc
{
    /// <summary>The world, an actor or a place: it carries tags and holds values.</summary>
    public abstract class Holder : Handle
    {
        readonly Runtime.Holder holder;

        private protected Holder(Runtime.Holder holder) : base(holder) => this.holder = holder;

        /// <summary>Adds a tag, for as long as it is declared to last.</summary>
        public void Tag(Tag tag) => holder.tag(Of(tag));

        /// <summary>Adds a tag for so many milliseconds of game time.</summary>
        public void Tag(Tag tag, long millis) => holder.tag(Of(tag), millis);

        /// <summary>Takes a tag off.</summary>
        public void Untag(Tag tag) => holder.untag(Of(tag));

        /// <summary>Whether this holder itself carries a tag.</summary>
        public bool Has(Tag tag) => holder.has(Of(tag));

        /// <summary>Writes a variable. A number is clamped to its range.</summary>
        public void Set(Variable variable, Value value)
        {
            switch (value.Type)
            {
                case Value.Kind.Number:
                    holder.set(Of(variable), value.Number);
                    break;
                case Value.Kind.Bool:
                    holder.set(Of(variable), value.Number != 0);
                    break;
                case Value.Kind.Text:
                    holder.set(Of(variable), value.Text);
                    break;
                default:
                    holder.set(Of(variable), value.Actor);
                    break;
            }
        }

        /// <summary>Returns a variable to its declared value, as if it had never been written.</summary>
        public void Unset(Variable variable) => holder.unset(Of(variable));

        /// <summary>Whether a variable has been written, and has not expired or been unset since.</summary>
        public bool Has(Variable variable) => holder.has(Of(variable));

        /// <summary>Reads a number.</summary>
        public double GetNumber(Variable variable) => holder.getNumber(Of(variable));

        /// <summary>Reads a bool.</summary>
        public bool GetBool(Variable variable) => holder.getBool(Of(variable));

        /// <summary>Reads text.</summary>
        public string GetText(Variable variable) => holder.getText(Of(variable));

        /// <summary>Reads an actor, which is null if it is nobody or has been removed.</summary>
        public Actor? GetActor(Variable variable) => Actor.Of(holder.getActor(Of(variable)));

        private protected static Runtime.Tag Of(Tag tag) => Given(tag, nameof(tag)).Inner;

        static Runtime.Variable Of(Variable variable) => Given(variable, nameof(variable)).Inner;
    }
}
