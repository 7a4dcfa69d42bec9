/**
 * What the importers share. Each format has a package below this one, where the bytes of another
 * tool's file come in, and narc source and notices go out. Nothing here prints or writes a file.
 */
@NullMarked
package dev.narc.formats;

import org.jspecify.annotations.NullMarked;
