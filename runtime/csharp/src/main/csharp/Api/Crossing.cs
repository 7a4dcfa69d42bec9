#nullable enable

using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace Narc
{
    /// <summary>Checks and converts what crosses between the API and the translated runtime.</summary>
    static class Crossing
    {
        internal static readonly IReadOnlyDictionary<string, string> NoEntries =
            new ReadOnlyDictionary<string, string>(new Dictionary<string, string>());

        internal static T Given<T>(T? argument, string parameter) where T : class =>
            argument ?? throw new ArgumentNullException(parameter);

        internal static IReadOnlyList<T> ListOf<T>(Runtime.List items, Func<object, T> convert)
        {
            T[] converted = items.isEmpty() ? Array.Empty<T>() : new T[items.size()];
            for (int i = 0; i < converted.Length; i++)
            {
                converted[i] = convert(items.get(i)!);
            }
            return converted;
        }

        internal static IReadOnlyDictionary<string, string> MetadataOf(Runtime.Map marks)
        {
            if (marks.isEmpty())
            {
                return NoEntries;
            }
            var metadata = new Dictionary<string, string>();
            for (Runtime.Map_Entry? mark = marks.First; mark != null; mark = mark.Later)
            {
                metadata[(string)mark.Key!] = (string)mark.Value!;
            }
            return new ReadOnlyDictionary<string, string>(metadata);
        }
    }
}
