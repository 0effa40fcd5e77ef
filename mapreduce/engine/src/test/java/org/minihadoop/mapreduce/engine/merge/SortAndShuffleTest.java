package org.minihadoop.mapreduce.engine.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.dfs.compression.Codec;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Text;
import org.minihadoop.mapreduce.engine.counters.TaskCounter;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;
import org.minihadoop.mapreduce.engine.record.ByteSink;
import org.minihadoop.mapreduce.engine.record.Combiner;
import org.minihadoop.mapreduce.engine.record.KeyOrder;
import org.minihadoop.mapreduce.engine.record.Partitioning;
import org.minihadoop.mapreduce.engine.record.RangePartitioning;
import org.minihadoop.mapreduce.engine.record.RecordCursor;
import org.minihadoop.mapreduce.engine.record.ShuffleRules;
import org.minihadoop.mapreduce.engine.segment.BadSegmentException;
import org.minihadoop.mapreduce.engine.segment.Run;
import org.minihadoop.mapreduce.engine.segment.SegmentFile;
import org.minihadoop.mapreduce.engine.sort.SortMemory;
import org.minihadoop.yarn.shuffle.MapOutputIndex;

/** Holds sorting, spilling, combining and merging to a plain list that is sorted in memory. */
class SortAndShuffleTest {
    private static final KeyOrder SHORTEST_FIRST_IGNORING_LAST_BIT = (left, right) -> left.length() != right.length()
            ? left.length() - right.length()
            : folded(left).compareTo(folded(right));

    private static final Combiner CONCATENATE = (groups, out) -> {
        while (groups.nextGroup()) {
            ByteSink all = new ByteSink();
            while (groups.nextValue()) {
                all.write(groups.value());
            }
            out.accept(groups.key(), all.bytes());
        }
    };

    private final ByteBuffer spillBuffer = SegmentFile.newBuffer();
    private final ByteBuffer outputBuffer = SegmentFile.newBuffer();
    private final TaskMeter meter = new TaskMeter();

    @TempDir
    Path directory;

    private record Pair(Bytes key, Bytes value) {}

    @Test
    void everyReduceGetsItsRecordsInOrderWhateverTheMemory() throws IOException {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            SortConfig config = new SortConfig(
                    1024 << random.nextInt(11),
                    2 + random.nextInt(6),
                    random.nextInt(8) == 0 ? Optional.of(Codec.LZ4) : Optional.empty());
            KeyOrder order = random.nextInt(4) == 0 ? SHORTEST_FIRST_IGNORING_LAST_BIT : KeyOrder.BYTES;
            int partitions = 1 + random.nextInt(4);
            Partitioning partitioning = key -> Math.floorMod(folded(key).hashCode(), partitions);
            ShuffleRules rules = new ShuffleRules(
                    partitioning, order, order, random.nextBoolean() ? Optional.of(CONCATENATE) : Optional.empty());
            List<List<Pair>> maps = Stream.generate(() -> randomRecords(random))
                    .limit(1 + random.nextInt(random.nextInt(10) == 0 ? 40 : 4))
                    .toList();
            SortMemory memory = new SortMemory(config.budgetBytes());
            for (int map = 0; map < maps.size(); map++) {
                runMap(map, maps.get(map), rules, partitions, config, memory);
            }

            for (int partition = 0; partition < partitions; partition++) {
                List<Pair> expected = new ArrayList<>();
                for (Pair pair : maps.stream().flatMap(List::stream).toList()) {
                    if (partitioning.partitionOf(pair.key()) == partition) {
                        expected.add(pair);
                    }
                }
                expected.sort(Comparator.comparing(Pair::key, order::compare));
                List<Pair> actual = runReduce(maps.size(), partition, order, config, memory);
                assertThat(summary(actual, rules)).as("seed %d", seed).isEqualTo(summary(expected, rules));
            }
        }
    }

    @Test
    void keysThatHardlyRepeatAreStillCombined() throws IOException {
        int distinct = 150_000;
        List<Pair> records = new ArrayList<>();
        for (int i = 0; i < distinct + 1000; i++) {
            records.add(new Pair(Text.of("key" + i % distinct), Text.of("x")));
        }
        SortConfig config = new SortConfig(64 << 20, 10, Optional.empty());
        SortMemory memory = new SortMemory(config.budgetBytes());
        ShuffleRules rules = new ShuffleRules(key -> 0, KeyOrder.BYTES, KeyOrder.BYTES, Optional.of(CONCATENATE));

        runMap(0, records, rules, 1, config, memory);

        List<Pair> combined = runReduce(1, 0, KeyOrder.BYTES, config, memory);
        assertThat(combined).hasSize(distinct);
        assertThat(combined.stream().filter(pair -> pair.value().length() == 2)).hasSize(1000);
        assertThat(meter.counters().value(TaskCounter.SPILLED_RECORDS)).isEqualTo(distinct);
    }

    @Test
    void aSegmentWithAnyByteChangedOrMissingIsRefusedAndMayBeSentAgain() throws IOException {
        SortConfig config = new SortConfig(1 << 20, 10, Optional.empty());
        SortMemory memory = new SortMemory(config.budgetBytes());
        ShuffleRules rules = new ShuffleRules(key -> 0, KeyOrder.BYTES, KeyOrder.BYTES, Optional.empty());
        runMap(7, List.of(new Pair(Text.of("key"), Text.of("value"))), rules, 1, config, memory);
        byte[] good = Files.readAllBytes(directory.resolve("7.out"));

        try (SpillSpace space = new SpillSpace(directory, spillBuffer, config, meter)) {
            ReduceInput input = new ReduceInput(memory, space, KeyOrder.BYTES, meter);
            for (int at = 0; at < good.length; at++) {
                byte[] changed = good.clone();
                changed[at] ^= 4;
                for (byte[] bad : List.of(changed, Arrays.copyOf(good, at))) {
                    assertThatThrownBy(() -> input.accept(7, new ByteArrayInputStream(bad), good.length))
                            .isInstanceOf(BadSegmentException.class)
                            .hasMessageContaining("map 7");
                }
            }
            input.accept(7, new ByteArrayInputStream(good), good.length);

            assertThat(drain(input)).containsExactly(new Pair(Text.of("key"), Text.of("value")));
        }
    }

    @Test
    void runsWithHugeRecordsAreNotAllOpenedAtOnce() throws IOException {
        SortConfig config = new SortConfig(1 << 20, 100, Optional.empty());
        try (SpillSpace space = new SpillSpace(directory, spillBuffer, config, meter)) {
            List<Run> runs = new ArrayList<>();
            for (int i = 0; i < 9; i++) {
                space.writer().accept(Text.of("key" + i), Bytes.of(new byte[300_000]));
                MapOutputIndex.Segment segment = space.writer().endSegment();
                runs.add(space.file().run(segment.offset(), segment.storedLength()));
            }

            List<Run> narrowed = space.narrow(runs, KeyOrder.BYTES);

            assertThat(narrowed).hasSize(3);
            assertThat(SpillSpace.open(narrowed, KeyOrder.BYTES).drainTo((key, value) -> {}))
                    .isEqualTo(9);
        }
    }

    @Test
    void aRangePartitionIsTheNumberOfBoundariesNotAboveTheKey() {
        for (int seed = 0; seed < 50; seed++) {
            Random random = new Random(seed);
            List<Bytes> keys = randomRecords(random).stream().map(Pair::key).toList();
            List<Bytes> boundaries = RangePartitioning.boundariesOf(keys, KeyOrder.BYTES, 1 + random.nextInt(12));
            Partitioning partitioning = new RangePartitioning(boundaries, KeyOrder.BYTES);
            for (Bytes key : keys) {
                long expected = boundaries.stream()
                        .filter(boundary -> boundary.compareTo(key) <= 0)
                        .count();
                assertThat(partitioning.partitionOf(key)).as("seed %d", seed).isEqualTo(expected);
            }
        }
    }

    private void runMap(
            int map, List<Pair> records, ShuffleRules rules, int partitions, SortConfig config, SortMemory memory)
            throws IOException {
        try (SpillSpace space = new SpillSpace(directory, spillBuffer, config, meter);
                SegmentFile file = SegmentFile.create(directory.resolve(map + ".out"), outputBuffer)) {
            MapOutput output = new MapOutput(memory, space, rules, partitions, meter);
            for (Pair pair : records) {
                output.accept(pair.key(), pair.value());
            }
            output.writeTo(file).write(directory.resolve(map + ".index"));
        }
    }

    private List<Pair> runReduce(int maps, int partition, KeyOrder order, SortConfig config, SortMemory memory)
            throws IOException {
        try (SpillSpace space = new SpillSpace(directory, spillBuffer, config, meter)) {
            ReduceInput input = new ReduceInput(memory, space, order, meter);
            for (int map = 0; map < maps; map++) {
                Path data = directory.resolve(map + ".out");
                MapOutputIndex.Segment segment = MapOutputIndex.read(directory.resolve(map + ".index"))
                        .segments()
                        .get(partition);
                if (map % 2 == 0) {
                    input.acceptInPlace(map, data, segment.offset(), segment.storedLength());
                    continue;
                }
                try (InputStream in = Files.newInputStream(data)) {
                    in.skipNBytes(segment.offset());
                    input.accept(map, in, segment.storedLength());
                }
            }
            return drain(input);
        }
    }

    private static List<Pair> drain(ReduceInput input) throws IOException {
        List<Pair> records = new ArrayList<>();
        try (RecordCursor merged = input.merge()) {
            merged.drainTo((key, value) -> records.add(new Pair(key.copy(), value.copy())));
        }
        return records;
    }

    /** Each group's key and values, in a form that neither the order of its values nor combining changes. */
    private static List<Pair> summary(List<Pair> sorted, ShuffleRules rules) throws IOException {
        List<Pair> groups = new ArrayList<>();
        for (int start = 0, end = 0; start < sorted.size(); start = end) {
            Bytes key = sorted.get(start).key();
            List<Bytes> values = new ArrayList<>();
            while (end < sorted.size()
                    && rules.order().areEqual(key, sorted.get(end).key())) {
                values.add(sorted.get(end++).value());
            }
            Collections.sort(values);
            ByteSink joined = new ByteSink();
            values.forEach(joined::write);
            byte[] all = joined.bytes().toByteArray();
            if (rules.combiner().isPresent()) {
                Arrays.sort(all);
            }
            groups.add(new Pair(rules.order() == KeyOrder.BYTES ? key : folded(key), Bytes.of(all)));
        }
        return groups;
    }

    /** Keys that often tie, share long prefixes, are prefixes of one another and end in zeros; values that repeat. */
    private static List<Pair> randomRecords(Random random) {
        byte[] alphabet = Arrays.copyOf(new byte[] {0, 1, (byte) 0xff, 'a', (byte) 0x80}, 1 + random.nextInt(5));
        int shared = random.nextInt(3) == 0 ? random.nextInt(200) : 0;
        int longest = 1 << random.nextInt(9);
        List<Pair> records = new ArrayList<>();
        for (int count = random.nextInt(1 << random.nextInt(12)); count > 0; count--) {
            byte[] key = new byte[shared + random.nextInt(longest + 1)];
            for (int i = shared; i < key.length; i++) {
                key[i] = alphabet[random.nextInt(alphabet.length)];
            }
            byte[] value = new byte[random.nextInt(1500) == 0 ? 300_000 : random.nextInt(1 << random.nextInt(6))];
            if (random.nextBoolean()) {
                random.nextBytes(value);
            }
            records.add(new Pair(Bytes.of(key), Bytes.of(value)));
        }
        return records;
    }

    private static Bytes folded(Bytes key) {
        byte[] bytes = key.toByteArray();
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] &= ~1;
        }
        return Bytes.of(bytes);
    }
}
