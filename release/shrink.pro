# The runtime without names, line numbers, or what only the compiler calls. The API is unchanged.
-injars ../runtime/core/target/narc-runtime-<version>.jar(!META-INF/**,!module-info.class)
-outjars target/narc-runtime-<version>-min.jar
-printmapping target/narc-runtime-<version>-min.map
-libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
-dontwarn org.jspecify.**
-dontnote

-keep public class dev.narc.runtime.* { public *; }
-keepattributes Signature,InnerClasses,PermittedSubclasses
-repackageclasses narc
-allowaccessmodification
-optimizationpasses 3
