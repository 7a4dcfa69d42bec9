/**
 * Imports a {@code <conversation>} as a talk. The XML becomes a tree of elements that know their
 * lines, then a checked {@code XmlConversation}, and then source. {@code
 * docs/add-ons/importing-conversations.md} gives the format.
 */
@NullMarked
package dev.narc.formats.conversation;

import org.jspecify.annotations.NullMarked;
