package org.minihadoop.yarn.nodemanager.shuffle;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.minihadoop.yarn.shuffle.MapOutputIndex;

/** Recently used indexes. Every reducer asks for every map, and would otherwise have each read and checked anew. */
final class IndexCache {
    private static final int MOST_SEGMENTS = 250_000;
    private static final int SEGMENTS_COUNTED_PER_INDEX = 10;

    private final Map<Path, MapOutputIndex> indexes = new LinkedHashMap<>(16, 0.75f, true);
    private long segments;

    MapOutputIndex read(Path file) throws IOException {
        MapOutputIndex index;
        synchronized (this) {
            index = indexes.get(file);
        }
        if (index == null) {
            index = MapOutputIndex.read(file);
            remember(file, index);
        }
        return index;
    }

    private synchronized void remember(Path file, MapOutputIndex index) {
        if (indexes.putIfAbsent(file, index) == null) {
            segments += weight(index);
        }
        for (Iterator<MapOutputIndex> eldestFirst = indexes.values().iterator();
                segments > MOST_SEGMENTS;
                eldestFirst.remove()) {
            segments -= weight(eldestFirst.next());
        }
    }

    private static int weight(MapOutputIndex index) {
        return SEGMENTS_COUNTED_PER_INDEX + index.segments().size();
    }
}
