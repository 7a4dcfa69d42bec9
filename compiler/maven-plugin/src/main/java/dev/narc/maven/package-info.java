/**
 * The Maven plugin. A pom's configuration comes in, and each goal turns it into a command line that
 * it runs in this process. What the command prints goes to the build's log, and its exit code
 * decides the build. It knows nothing of narc but the command line.
 */
@NullMarked
package dev.narc.maven;

import org.jspecify.annotations.NullMarked;
