package dev.narc.bridge.teavm;

import org.teavm.backend.c.TeaVMCHost;
import org.teavm.dependency.DependencyListener;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Joins every build to C that has this module on its class path. */
public final class Plugin implements TeaVMPlugin {
  @Override
  public void install(TeaVMHost host) {
    if (host.getExtension(TeaVMCHost.class) != null) {
      host.add(new Exports());
      host.add(new JavaArithmeticPass());
      host.add(new CallOrderPass());
      host.add(new ArrayCloneFix());
      host.add(new ExceptionRootsFix());
      host.add(new WriteBarrierPass());
      host.add(new NativeSubstitutes());
      ResultField result = new ResultField();
      host.add((ClassHolderTransformer) result);
      host.add((DependencyListener) result);
    }
  }
}
