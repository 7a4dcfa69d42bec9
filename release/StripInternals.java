import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import proguard.classfile.ProgramClass;
import proguard.classfile.editor.ConstantPoolShrinker;
import proguard.classfile.editor.NamedAttributeDeleter;
import proguard.classfile.io.ProgramClassReader;
import proguard.classfile.io.ProgramClassWriter;
import proguard.io.ZipOutput;

/**
 * Rewrites shrunk jars, so that only the API's classes keep what a compiler reads of them. ProGuard
 * can keep an attribute only in all classes or in none.
 */
public final class StripInternals {
  /** As in shrink.pro. */
  private static final String INTERNAL_PACKAGE = "narc/";

  private static final List<String> FOR_COMPILERS =
      List.of("Signature", "InnerClasses", "PermittedSubclasses");

  /** The first day that a zip can hold, in its own format, so that each build is the same. */
  private static final int DATE = 0x0021_0000;

  public static void main(String[] jars) throws IOException {
    for (String jar : jars) {
      rewrite(Path.of(jar));
    }
  }

  private static void rewrite(Path jar) throws IOException {
    ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(Files.readAllBytes(jar)));
    ZipOutput zip = new ZipOutput(Files.newOutputStream(jar));
    for (ZipEntry entry; (entry = in.getNextEntry()) != null; ) {
      try (OutputStream out = zip.createOutputStream(entry.getName(), true, DATE)) {
        if (entry.getName().startsWith(INTERNAL_PACKAGE)) {
          strip(new DataInputStream(in), new DataOutputStream(out));
        } else {
          in.transferTo(out);
        }
      }
    }
    zip.close();
  }

  private static void strip(DataInputStream in, DataOutputStream out) {
    ProgramClass type = new ProgramClass();
    type.accept(new ProgramClassReader(in));
    for (String attribute : FOR_COMPILERS) {
      NamedAttributeDeleter deleter = new NamedAttributeDeleter(attribute);
      type.accept(deleter);
      type.fieldsAccept(deleter);
      type.methodsAccept(deleter);
    }
    type.accept(new ConstantPoolShrinker());
    type.accept(new ProgramClassWriter(out));
  }
}
