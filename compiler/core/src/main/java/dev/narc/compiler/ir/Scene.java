package dev.narc.compiler.ir;

import dev.narc.runtime.scenes.PointTable.Role;
import java.util.List;

/**
 * A response that points play, whose script reads its roles as parameters.
 *
 * @param required how many of the first roles must be cast
 */
public record Scene(Response script, List<Role> roles, int required) {}
