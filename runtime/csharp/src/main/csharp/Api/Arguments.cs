#nullable enable

using System;
using System.Collections.Generic;
using static Narc.Crossing;

namespace Narc
{
    /// <summary>The arguments of a query or an action, counted from 0.</summary>
    public abstract class Arguments
    {
        readonly Runtime.Arguments arguments;

        private protected Arguments(Runtime.Arguments arguments) => this.arguments = arguments;

        /// <summary>Reads a number.</summary>
        public double GetNumber(int position) => arguments.number(position);

        /// <summary>Reads a bool.</summary>
        public bool GetBool(int position) => arguments.@bool(position);

        /// <summary>Reads text.</summary>
        public string GetText(int position) => arguments.text(position);

        /// <summary>Reads an actor, which is null if it is nobody or has been removed.</summary>
        public Actor? GetActor(int position) => Actor.Of(arguments.actor(position));

        /// <summary>Returns them all, each as it is declared: a double, a bool, a string, an Actor or null.</summary>
        public IReadOnlyList<object?> Values() => ListOf<object?>(arguments.values(), value => value switch
        {
            Runtime.Double number => number.value,
            Runtime.Boolean flag => flag.value,
            Runtime.Actor actor => Actor.Of(actor),
            _ => value,
        });
    }

    /// <summary>One asking of a query. It is good until the answer returns.</summary>
    public sealed class Question : Arguments
    {
        internal readonly Runtime.Question Inner;

        internal Question(Runtime.Question inner) : base(inner) => Inner = inner;
    }

    /// <summary>Puts the runtime's questions to the game's function.</summary>
    sealed class Answerer : Runtime.Consumer
    {
        readonly Func<Question, Value> answer;
        Question? question;

        internal Answerer(Func<Question, Value> answer) => this.answer = answer;

        void Runtime.Consumer.accept(object? asked)
        {
            var inner = (Runtime.Question)asked!;
            question = question?.Inner == inner ? question : new Question(inner);
            Value value = answer(question);
            switch (value.Type)
            {
                case Value.Kind.Number:
                    inner.reply(value.Number);
                    break;
                case Value.Kind.Bool:
                    inner.reply(value.Number != 0);
                    break;
                case Value.Kind.Text:
                    inner.reply(value.Text);
                    break;
                default:
                    inner.reply(value.Actor);
                    break;
            }
        }
    }
}
