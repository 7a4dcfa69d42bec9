package dev.narc.bridge;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.World;
import dev.narc.runtime.core.choose.SpokenPart;
import java.util.ArrayList;
import java.util.List;
import org.teavm.interop.Address;
import org.teavm.interop.Export;
import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;

/** The names of audio files. */
final class VoiceCalls {
  private VoiceCalls() {}

  /** A line outlives its world, so it is read back from the struct. */
  @Export(name = "java_audio_files")
  static Address audioFiles(long speaker, Address line) {
    Actor actor = Handles.actor(speaker);
    List<SpokenPart> parts = new ArrayList<>();
    for (int part = 0; partId(Inputs.present(line), part).toLong() != 0; part++) {
      List<Integer> arms = new ArrayList<>();
      while (partArm(line, part, arms.size()) >= 0) {
        arms.add(partArm(line, part, arms.size()));
      }
      parts.add(new SpokenPart(Inputs.text(partId(line, part)), arms));
    }
    return names(Inspector.audioFiles(actor, parts));
  }

  @Export(name = "java_upcoming_audio_files")
  static Address upcomingAudioFiles(long handle, long ticket) {
    World world = Handles.world(handle);
    return names(ticket == 0 ? world.upcomingAudioFiles() : world.upcomingAudioFiles(ticket));
  }

  private static Address names(List<String> names) {
    Address list = Results.list(names.size());
    for (int i = 0; i < names.size(); i++) {
      Results.put(list, i, Results.text(names.get(i)));
    }
    return newFileNames(list, names.size());
  }

  /** Returns null past the last part. */
  @Unmanaged
  @Import(name = "part_id")
  private static native Address partId(Address line, int part);

  /** Returns -1 past the last arm. */
  @Unmanaged
  @Import(name = "part_arm")
  private static native int partArm(Address line, int part, int position);

  @Unmanaged
  @Import(name = "new_file_names")
  private static native Address newFileNames(Address items, int count);
}
