package dev.narc.bench;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Map;
import java.util.Objects;

/**
 * The CPU time of this thread, and of the collections that have stopped it. The serial collector
 * works on a thread of its own, so the thread's clock alone would leave out pauses that count in C
 * and in Node.
 */
final class FrameClock {
  /** The option that lets this class ask HotSpot about its own threads. */
  static final String JVM_OPTION = "--add-exports=java.management/sun.management=ALL-UNNAMED";

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final GarbageCollectorMXBean[] collectors =
      ManagementFactory.getGarbageCollectorMXBeans().toArray(GarbageCollectorMXBean[]::new);

  private long collections;

  /** The collector's time, less what this thread has spent in asking for it. */
  private long correction;

  private long collectorNanos = readCollectorNanos();

  /** Returns nanoseconds since some fixed moment. */
  long now() {
    long nanos = threads.getCurrentThreadCpuTime();
    long count = 0;
    for (GarbageCollectorMXBean collector : collectors) {
      count += collector.getCollectionCount();
    }
    if (count == collections) {
      return nanos + correction;
    }
    collections = count;
    long before = collectorNanos;
    collectorNanos = readCollectorNanos();
    long now = nanos + correction + (collectorNanos - before);
    correction = now - threads.getCurrentThreadCpuTime();
    return now;
  }

  private static long readCollectorNanos() {
    try {
      Object hotspot =
          Class.forName("sun.management.ManagementFactoryHelper")
              .getMethod("getHotspotThreadMBean")
              .invoke(null);
      Object times =
          Class.forName("sun.management.HotspotThreadMBean")
              .getMethod("getInternalThreadCpuTimes")
              .invoke(hotspot);
      return (Long) Objects.requireNonNull(((Map<?, ?>) times).get("VM Thread"));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this needs HotSpot, run with " + JVM_OPTION, e);
    }
  }
}
