package dev.narc.bridge;

import dev.narc.runtime.World;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A world, and the handles that end with it. */
final class OwnedHandles {
  final World world;

  /** Whether the game is answering one of its queries just now. */
  boolean answering;

  private final Map<Object, Long> handles = new HashMap<>();

  /** The last key for a handle that nothing shares. */
  private long unshared;

  OwnedHandles(World world) {
    this.world = world;
  }

  /** Returns the one handle of an object, or 0 for null. */
  long handleOf(@Nullable Object value) {
    if (value == null) {
      return 0;
    }
    Long known = handles.get(value);
    return known != null ? known : add(value, value);
  }

  /** Returns the one handle of a name, of which the runtime makes a new object at each look-up. */
  long handleOfName(String kind, Object value) {
    String key = kind + " " + value;
    Long known = handles.get(key);
    if (known == null) {
      return add(value, key);
    }
    Handles.put(new Handles.Entry(known, value, this, key));
    return known;
  }

  /** Returns a handle that nothing else shares. */
  long newHandle(Object value) {
    return add(value, ++unshared);
  }

  void release(Handles.Entry entry) {
    if (!(entry.value() instanceof World)) {
      handles.remove(entry.key());
      Handles.drop(entry.handle());
    } else if (answering) {
      throw new IllegalStateException("the answer to a query must not release the world");
    } else {
      Handles.dropAll(this);
    }
  }

  private long add(Object value, Object key) {
    long handle = Handles.add(value, this, key);
    handles.put(key, handle);
    return handle;
  }
}
