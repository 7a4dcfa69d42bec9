#nullable enable

namespace Narc.Runtime
{
    interface Comparable
    {
        int compareTo(object? other);
    }

    interface Comparator
    {
        int compare(object? one, object? other);
    }

    interface Runnable
    {
        void run();
    }

    interface Supplier
    {
        object? get();
    }

    interface Consumer
    {
        void accept(object? value);
    }

    interface BiConsumer
    {
        void accept(object? one, object? other);
    }

    interface IntConsumer
    {
        void accept(int value);
    }

    interface Function
    {
        object? apply(object? value);
    }

    interface BiFunction
    {
        object? apply(object? one, object? other);
    }

    interface IntFunction
    {
        object? apply(int value);
    }

    interface ToIntFunction
    {
        int applyAsInt(object? value);
    }

    interface ToDoubleFunction
    {
        double applyAsDouble(object? value);
    }

    interface IntUnaryOperator
    {
        int applyAsInt(int value);
    }

    interface Predicate
    {
        bool test(object? value);
    }

    interface BiPredicate
    {
        bool test(object? one, object? other);
    }

    interface IntPredicate
    {
        bool test(int value);
    }

    interface UnaryOperator : Function
    {
    }

    static class Comparator_Statics
    {
        public static Comparator comparing(Function key) =>
            new Order((one, other) => Java.Compare(key.apply(one), key.apply(other)));

        public static Comparator comparing(Function key, Comparator order) =>
            new Order((one, other) => order.compare(key.apply(one), key.apply(other)));

        public static Comparator comparingInt(ToIntFunction key) =>
            new Order((one, other) => key.applyAsInt(one).CompareTo(key.applyAsInt(other)));

        public static Comparator comparingDouble(ToDoubleFunction key) =>
            new Order((one, other) => Double.compare(key.applyAsDouble(one), key.applyAsDouble(other)));

        public static Comparator thenComparingInt(Comparator first, ToIntFunction key)
        {
            Comparator second = comparingInt(key);
            return new Order((one, other) =>
            {
                int order = first.compare(one, other);
                return order != 0 ? order : second.compare(one, other);
            });
        }
    }

    /// <summary>A comparator that is made of a delegate.</summary>
    sealed class Order : Comparator
    {
        public static readonly Order Natural = new Order(Java.Compare);

        readonly System.Comparison<object?> comparison;

        public Order(System.Comparison<object?> comparison) => this.comparison = comparison;

        public int compare(object? one, object? other) => comparison(one, other);
    }
}
