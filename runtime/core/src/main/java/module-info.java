/** The narc runtime. Games use the one exported package; the rest may change at any time. */
module dev.narc.runtime {
  requires static transitive org.jspecify;

  exports dev.narc.runtime;
}
