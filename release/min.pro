# The whole runtime, shrunk. The API is unchanged.
-include shrink.pro
-outjars target/narc-runtime-<version>-min.jar
-printmapping target/narc-runtime-<version>-min.map

-keep public class !dev.narc.runtime.Inspector, dev.narc.runtime.* { public *; }
