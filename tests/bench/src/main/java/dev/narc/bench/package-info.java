/**
 * Measures narc beside its peers and plain baselines. A scratch folder comes in, and tables of
 * figures go out. Each baseline is written as its own authors would write it, and where two ways
 * are plausible, in the faster.
 */
@NullMarked
package dev.narc.bench;

import org.jspecify.annotations.NullMarked;
