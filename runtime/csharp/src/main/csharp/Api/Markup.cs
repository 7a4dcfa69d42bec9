#nullable enable

namespace Narc
{
    /// <summary>A kind of rich text that a line can be rendered as.</summary>
    public enum Markup
    {
        /// <summary>What a browser reads.</summary>
        Html,

        /// <summary>What Godot's RichTextLabel reads.</summary>
        Bbcode,

        /// <summary>What Unity's TextMeshPro reads.</summary>
        TextMeshPro,
    }
}
