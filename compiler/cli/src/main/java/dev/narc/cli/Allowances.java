package dev.narc.cli;

import dev.narc.compiler.diagnostic.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The flag of every command that compiles, by which some diagnostics are let through. */
final class Allowances {
  @Option(
      names = "--allow",
      paramLabel = "CODE",
      split = ",",
      description = "Drop a warning, such as N102, or one of the errors N012 and N021.")
  private List<String> codes = new ArrayList<>();

  Set<Fault> faults() {
    return codes.stream().map(Allowances::fault).collect(Collectors.toSet());
  }

  private static Fault fault(String code) {
    Fault fault =
        Fault.withCode(code)
            .orElseThrow(() -> new Failure(Failure.USAGE, "there is no diagnostic called " + code));
    if (fault.severity() == Fault.Severity.ERROR) {
      throw new Failure(Failure.USAGE, code + " cannot be allowed: it leaves nothing to compile");
    }
    return fault;
  }
}
