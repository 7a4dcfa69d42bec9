package dev.narc.cli.command;

import dev.narc.cli.console.CommandFailure;
import dev.narc.compiler.diagnostic.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The option {@code --allow}, by which every command that compiles can drop some diagnostics. */
final class AllowOption {
  @Option(
      names = "--allow",
      paramLabel = "CODE",
      split = ",",
      description = "Drop a warning, such as N102, or one of the errors N012 and N021.")
  private List<String> codes = new ArrayList<>();

  Set<Fault> faults() {
    return codes.stream().map(AllowOption::fault).collect(Collectors.toSet());
  }

  private static Fault fault(String code) {
    Fault fault =
        Fault.withCode(code)
            .orElseThrow(
                () ->
                    new CommandFailure(
                        CommandFailure.USAGE, "there is no diagnostic called " + code));
    if (!fault.severity().canBeAllowed()) {
      String reason =
          fault.severity().isError() ? "it leaves nothing to compile" : "it only counts the others";
      throw new CommandFailure(CommandFailure.USAGE, code + " cannot be allowed: " + reason);
    }
    return fault;
  }
}
