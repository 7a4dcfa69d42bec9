package dev.narc.runtime.core.state;

import static com.google.common.truth.Truth.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class IndexedHeapTest {
  private static final class Item extends IndexedHeap.Entry {}

  @Property(seed = "1", tries = 300)
  void givesBackWhatIsLeftInOrder(
      @ForAll @Size(max = 200) List<@IntRange(min = 0, max = 999) Integer> steps) {
    List<Item> items = IntStream.range(0, 23).mapToObj(i -> new Item()).toList();
    IndexedHeap<Item> heap = new IndexedHeap<>();
    Map<Integer, Integer> keys = new TreeMap<>();
    for (int step : steps) {
      int item = step % items.size();
      if (step % 4 == 0) {
        heap.remove(items.get(item));
        keys.remove(item);
      } else {
        heap.put(items.get(item), step / 100, item);
        keys.put(item, step / 100);
      }
    }

    List<Integer> drained = new ArrayList<>();
    for (; !heap.isEmpty(); heap.remove(heap.first())) {
      drained.add(items.indexOf(heap.first()));
    }
    assertThat(drained)
        .isEqualTo(
            keys.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList());
  }
}
