package dev.narc.playground.build;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Has TeaVM take each of these classes from the package {@code host}, under the same name. */
public final class ClassStandIns extends SimpleSubstitutionPolicy {
  private static final String HOST = "dev.narc.playground.host";

  @Override
  public void contribute(SubstitutionSink sink) {
    substitute("java.text", "Normalizer", sink);
    substitute("java.security", "MessageDigest", sink);
  }

  private static void substitute(String inPackage, String name, SubstitutionSink sink) {
    String whole = inPackage + "." + name;
    sink.selectClasses(each -> each.equals(whole) || each.startsWith(whole + "$"))
        .replacePackage(inPackage, HOST);
  }
}
