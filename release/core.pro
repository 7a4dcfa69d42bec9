# The runtime without its add-ons, and without the classes of the API that only they need.
-include shrink.pro
-outjars target/narc-runtime-<version>-core.jar
-printmapping target/narc-runtime-<version>-core.map

-keep public class
    !dev.narc.runtime.Inspector,
    !dev.narc.runtime.Point, !dev.narc.runtime.Route,
    !dev.narc.runtime.Controls, !dev.narc.runtime.Exchange, !dev.narc.runtime.Outcome,
    !dev.narc.runtime.LanguagePack, !dev.narc.runtime.Markup, !dev.narc.runtime.Span,
    dev.narc.runtime.* { public *; }
-assumevalues class dev.narc.runtime.assembly.AddOns { static boolean areIncluded() return false; }

# These would give a field the type of the one add-on that it can hold, and so keep that add-on's classes.
-optimizations !field/specialization/*,!method/specialization/*
