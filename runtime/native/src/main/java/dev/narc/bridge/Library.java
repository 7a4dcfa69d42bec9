package dev.narc.bridge;

import dev.narc.runtime.LoadException;
import java.util.List;
import java.util.Objects;
import org.teavm.interop.Address;
import org.teavm.interop.Export;
import org.teavm.interop.Import;

/** Where TeaVM starts from, and where an exception becomes a status. */
public final class Library {
  // As in narc.h.
  private static final int BAD_ARGUMENT = 1;
  private static final int BAD_STATE = 2;
  private static final int BAD_HANDLE = 3;
  private static final int ANSWER_FAILED = 4;
  private static final int OUT_OF_MEMORY = 5;
  private static final int INTERNAL_ERROR = 6;
  private static final int FOREIGN_FILE = 7;
  private static final int TRUNCATED_FILE = 8;
  private static final int DAMAGED_FILE = 9;
  private static final int NEWER_FILE = 10;

  private Library() {}

  /** Only names the classes that have exports, so that they are compiled. */
  public static void main(String[] arguments) {
    Objects.requireNonNull(
        List.of(
            WorldCalls.class,
            CastCalls.class,
            SpaceCalls.class,
            FactCalls.class,
            SpeechCalls.class,
            StyleCalls.class,
            VoiceCalls.class,
            SocialCalls.class));
  }

  /** Returns the status for an exception, and leaves its message for the calling thread. */
  @Export(name = "java_explain")
  static int explain(Throwable failure) {
    int status = statusOf(failure);
    String message = failure.getMessage();
    if (status == OUT_OF_MEMORY) {
      message = "out of memory";
    } else if (status == INTERNAL_ERROR || message == null) {
      message = "internal error: " + message;
    }
    setMessage(Results.text(message));
    return status;
  }

  private static int statusOf(Throwable failure) {
    if (failure instanceof LoadException refusal) {
      return switch (refusal.reason()) {
        case FOREIGN -> FOREIGN_FILE;
        case TRUNCATED -> TRUNCATED_FILE;
        case DAMAGED -> DAMAGED_FILE;
        case NEWER -> NEWER_FILE;
      };
    } else if (failure instanceof Handles.BadHandle) {
      return BAD_HANDLE;
    } else if (failure instanceof SpeechCalls.AnswerFailed) {
      return ANSWER_FAILED;
    } else if (failure instanceof IllegalArgumentException) {
      return BAD_ARGUMENT;
    } else if (failure instanceof IllegalStateException) {
      return BAD_STATE;
    }
    return failure instanceof OutOfMemoryError ? OUT_OF_MEMORY : INTERNAL_ERROR;
  }

  @Import(name = "set_message")
  private static native void setMessage(Address text);
}
