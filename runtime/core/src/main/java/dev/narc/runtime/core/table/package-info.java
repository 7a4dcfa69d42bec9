/**
 * The layout of compiled tables, defined once for the compiler that builds them and the runtime
 * that reads them. Each class is one section, or a part of one, and writes, reads and checks
 * itself. A {@link dev.narc.runtime.core.table.Layout} that has been read is sound: whatever uses
 * it may follow any number in it without checking. Everything here is immutable, and touches only
 * {@code format} and {@code text}.
 */
@NullMarked
package dev.narc.runtime.core.table;

import org.jspecify.annotations.NullMarked;
