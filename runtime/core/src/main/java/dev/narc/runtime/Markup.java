package dev.narc.runtime;

/** A kind of rich text that {@link Line#render} writes. */
public enum Markup {
  HTML,
  /** What Godot's {@code RichTextLabel} reads. */
  BBCODE,
  /** What Unity's TextMeshPro reads. */
  TEXT_MESH_PRO
}
