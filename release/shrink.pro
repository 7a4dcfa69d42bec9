# What both shrunk jars share: they lose names, line numbers, and what only narc's tools call.
-injars ../runtime/core/target/narc-runtime-<version>.jar(!META-INF/**,!module-info.class)
-libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
-dontwarn org.jspecify.**
-dontnote

# Games compile against these. StripInternals.java then takes them from all classes but the API's.
-keepattributes Signature,InnerClasses,PermittedSubclasses
-repackageclasses narc
-allowaccessmodification
-overloadaggressively
-optimizationpasses 5
