package org.minihadoop.mapreduce.engine.typed;

import java.io.IOException;
import java.util.List;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.api.Order;
import org.minihadoop.mapreduce.api.Partitioner;
import org.minihadoop.mapreduce.engine.encoding.Encoding;
import org.minihadoop.mapreduce.engine.record.ByteSink;
import org.minihadoop.mapreduce.engine.record.CursorGroups;
import org.minihadoop.mapreduce.engine.record.Groups;
import org.minihadoop.mapreduce.engine.record.KeyOrder;
import org.minihadoop.mapreduce.engine.record.Octets;
import org.minihadoop.mapreduce.engine.record.Partitioning;
import org.minihadoop.mapreduce.engine.record.RangePartitioning;
import org.minihadoop.mapreduce.engine.record.RecordSink;

/**
 * How a job's keys and values become the engine's. Where values are sorted, the engine's key is the key, the value and
 * the key's length, and its value is empty.
 */
final class ShuffleCoding<K, V> {
    private final JobPlan.Shuffle<K, V> shuffle;
    private final boolean sortsValues;
    private final Encoding<K> keys;
    private final Encoding<V> values;
    private final ByteSink joined = new ByteSink();
    private final Bytes empty = new Bytes();

    ShuffleCoding(JobPlan.Shuffle<K, V> shuffle) {
        this.shuffle = shuffle;
        this.sortsValues = shuffle.sortsValues();
        this.keys = Encoding.of(shuffle.keyType());
        this.values = Encoding.of(shuffle.valueType());
    }

    void emit(K key, V value, RecordSink out) throws IOException {
        if (key == null || value == null) {
            throw new JobException("A null key or value was emitted. Where there is none, use Nothing.NOTHING.");
        }
        if (sortsValues) {
            out.accept(join(key, value), empty);
        } else {
            out.accept(keys.encode(key), values.encode(value));
        }
    }

    K keyOf(Bytes engineKey) {
        return sortsValues ? keys.read(engineKey) : keys.decode(engineKey);
    }

    V valueOf(Groups groups) {
        return sortsValues
                ? values.read(valuePart(((CursorGroups) groups).keyOfValue()))
                : values.decode(groups.value());
    }

    /** The order of the engine's keys. */
    KeyOrder order() {
        if (shuffle.sortOrder() == null) {
            return KeyOrder.BYTES;
        }
        KeyOrder byKey = decoding(shuffle.sortOrder());
        if (!sortsValues) {
            return byKey;
        }
        return (left, right) -> {
            int comparison = byKey.compare(left, right);
            return comparison != 0 ? comparison : valuePart(left).compareTo(valuePart(right));
        };
    }

    /** The order in which the engine's keys of one group are equal. */
    KeyOrder grouping() {
        Order<K> custom = shuffle.groupOrder() != null ? shuffle.groupOrder() : shuffle.sortOrder();
        if (custom != null) {
            return decoding(custom);
        }
        return sortsValues ? (left, right) -> keyPart(left).compareTo(keyPart(right)) : KeyOrder.BYTES;
    }

    Partitioning partitioning(int reduces, List<Bytes> boundaries) {
        Partitioner<K> custom = shuffle.partitioner();
        if (custom != null) {
            ShuffleCoding<K, V> own = new ShuffleCoding<>(shuffle);
            return key -> Math.floorMod(custom.partition(own.keyOf(key), reduces), reduces);
        }
        if (shuffle.isTotalOrder()) {
            return new RangePartitioning(boundaries, rangeOrder());
        }
        Partitioning byHash = Partitioning.byHash(reduces);
        return sortsValues ? key -> byHash.partitionOf(keyPart(key)) : byHash;
    }

    /** The order in which a total order divides keys: the sort order, but never dividing a group. */
    KeyOrder rangeOrder() {
        KeyOrder grouping = grouping();
        if (shuffle.groupOrder() == null) {
            return grouping;
        }
        KeyOrder order = order();
        return (left, right) -> grouping.areEqual(left, right) ? 0 : order.compare(left, right);
    }

    private KeyOrder decoding(Order<K> order) {
        ShuffleCoding<K, V> forLeft = new ShuffleCoding<>(shuffle);
        ShuffleCoding<K, V> forRight = new ShuffleCoding<>(shuffle);
        return (left, right) -> order.compare(forLeft.keyOf(left), forRight.keyOf(right));
    }

    private Bytes join(K key, V value) {
        joined.clear();
        keys.write(key, joined);
        int keyLength = joined.length();
        values.write(value, joined);
        joined.writeBigEndian(Integer.reverseBytes(keyLength), Integer.BYTES);
        return joined.bytes();
    }

    private static Bytes keyPart(Bytes engineKey) {
        return engineKey.slice(0, keyLength(engineKey));
    }

    private static Bytes valuePart(Bytes engineKey) {
        return engineKey.slice(keyLength(engineKey), engineKey.length() - Integer.BYTES);
    }

    private static int keyLength(Bytes engineKey) {
        return Octets.getInt(engineKey.array(), engineKey.offset() + engineKey.length() - Integer.BYTES);
    }
}
