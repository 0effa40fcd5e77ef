package org.minihadoop.mapreduce.engine.typed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.minihadoop.mapreduce.api.Context;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobResult;
import org.minihadoop.mapreduce.api.MappedJob;
import org.minihadoop.mapreduce.api.Mapper;
import org.minihadoop.mapreduce.api.Nothing;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Range;
import org.minihadoop.mapreduce.api.Reducer;
import org.minihadoop.mapreduce.api.Text;
import org.minihadoop.mapreduce.engine.counters.TaskCounter;

class ShuffleFeaturesTest extends LocalJobs {
    private record Visit(String user, int time) {}

    private static MappedJob<Long, Long> numbers(long count, long modulus) {
        return Job.named("numbers").map(Input.ranges(count, 3), Long.class, Long.class, (range, out) -> {
            for (long number = range.end() - 1; number >= range.start(); number--) {
                out.emit(number % modulus, number);
            }
        });
    }

    private static <K, V> Reducer<K, V, K, String> listing() {
        return (key, values, out) -> {
            List<String> all = new ArrayList<>();
            values.forEach(value -> all.add(value.toString()));
            out.emit(key, String.join(",", all));
        };
    }

    @Test
    void aCombinerChangesTheCountersAndNotTheAnswer() throws IOException {
        JobResult result = run(numbers(300, 2).combine(Reducer.sum()).reduce(Output.text(path("out")), Reducer.sum()));

        assertThat(lines("out")).containsExactly("0\t22350", "1\t22500");
        assertThat(result.counters().get(TaskCounter.MAP_INPUT_RECORDS.group()))
                .containsAllEntriesOf(Map.of(
                        "MAP_INPUT_RECORDS", 3L,
                        "MAP_OUTPUT_RECORDS", 300L,
                        "COMBINE_INPUT_RECORDS", 300L,
                        "COMBINE_OUTPUT_RECORDS", 6L,
                        "REDUCE_INPUT_GROUPS", 2L,
                        "REDUCE_INPUT_RECORDS", 6L,
                        "REDUCE_OUTPUT_RECORDS", 2L));
    }

    @Test
    void aFailedSpillFailsTheJobAlthoughTheMapperCatchesIt() {
        AtomicBoolean hasBroken = new AtomicBoolean();
        MappedJob<Long, Long> job = Job.named("careless")
                .set("mapreduce.task.io.sort.mb", "1")
                .map(Input.ranges(100_000, 1), Long.class, Long.class, (range, out) -> {
                    for (long number = range.start(); number < range.end(); number++) {
                        try {
                            out.emit(number, number);
                        } catch (RuntimeException e) {
                            out.counter("Records", "Bad").add(1);
                        }
                    }
                })
                .combine((key, values, out) -> {
                    if (key == 5 && !hasBroken.getAndSet(true)) {
                        throw new IllegalStateException("the first spill breaks");
                    }
                    values.forEach(value -> out.emit(key, value));
                });

        assertThatThrownBy(() -> run(job.reduce(Output.text(path("out")), Reducer.sum())))
                .hasMessageContaining("the first spill breaks");
    }

    @Test
    void valuesAreSortedUnderKeysInAnOrderOfTheJobsOwn() throws IOException {
        run(numbers(9, 3)
                .sortBy((a, b) -> Long.compare(b, a))
                .sortValues()
                .reduce(Output.text(path("out")), listing()));

        assertThat(lines("out")).containsExactly("2\t2,5,8", "1\t1,4,7", "0\t0,3,6");
    }

    @Test
    void aKeyWhoseValuesAreSortedStillGoesToOneReducer() throws IOException {
        run(numbers(9, 3).sortValues().reducers(4).reduce(Output.text(path("hashed")), listing()));
        run(numbers(9, 3).sortValues().totalOrder().reducers(4).reduce(Output.text(path("ranged")), listing()));

        assertThat(lines("ranged")).containsExactly("0\t0,3,6", "1\t1,4,7", "2\t2,5,8");
        assertThat(lines("hashed")).containsExactlyInAnyOrderElementsOf(lines("ranged"));
    }

    @Test
    void recordKeysAreGroupedAndPartitionedByPartOfThem() throws IOException {
        run(Job.named("visits")
                .map(
                        Input.keyValueLines(" ", write("in", "b 10\na 2\nb 9\na -1")),
                        Visit.class,
                        Text.class,
                        (line, out) -> out.emit(
                                new Visit(
                                        line.key().toString(),
                                        Integer.parseInt(line.value().toString())),
                                line.value()))
                .groupBy((left, right) -> left.user().compareTo(right.user()))
                .partitionBy((visit, reducers) -> -visit.user().charAt(0))
                .reducers(2)
                .reduce(Output.text(path("out")), listing()));

        assertThat(parts("out")).containsExactly(List.of("b\t9\t9,10"), List.of("a\t-1\t-1,2"));
    }

    @Test
    void aTotalOrderDividesEvenInputThatIsAlreadySorted() throws IOException {
        List<String> sorted =
                IntStream.range(100_000, 160_000).mapToObj(Integer::toString).toList();

        run(printing(Job.named("sort"), Input.lines(write("in", String.join("\n", sorted))))
                .totalOrder()
                .reducers(4)
                .reduce(Output.text(path("out")), Reducer.identity()));

        assertThat(lines("out")).isEqualTo(sorted);
        assertThat(parts("out"))
                .hasSize(4)
                .allSatisfy(part -> assertThat(part.size()).isBetween(12_000, 18_000));
    }

    @Test
    void oneKeyMayHaveFarMoreValuesThanTheMemoryHolds() throws IOException {
        JobResult result = run(Job.named("one key")
                .set("mapreduce.task.io.sort.mb", "1")
                .set("mapreduce.task.io.sort.factor", "3")
                .set("mapreduce.map.output.compress", "true")
                .map(Input.ranges(400_000, 2), Nothing.class, Long.class, (range, out) -> {
                    for (long number = range.start(); number < range.end(); number++) {
                        out.emit(Nothing.NOTHING, number);
                    }
                })
                .reduce(Output.text(path("out")), Reducer.sum()));

        assertThat(lines("out")).containsExactly("79999800000");
        assertThat(result.counter(TaskCounter.SPILLED_RECORDS.group(), "SPILLED_RECORDS"))
                .isGreaterThan(800_000);
    }

    @Test
    void aMapperIsSetUpAndCleanedUpWithItsOwnCopyOfItsState() throws IOException {
        run(Job.named("state")
                .set("greeting", "hello")
                .sideFile(write("side/names", "world"))
                .map(Input.ranges(2, 2), String.class, Long.class, new Greeter())
                .write(Output.text(path("out"))));

        assertThat(lines("out/part-*")).containsExactly("hello world\t1", "hello world\t1");
        assertThat(lines("out/log/tasks-m-00001")).containsExactly("task\t1");
    }

    @Test
    void aMisuseIsExplained() {
        Output<Long, Long> output = Output.text(path("out"));
        Object notSerializable = Optional.empty();

        assertThatThrownBy(() -> run(numbers(9, 3)
                        .combine((key, values, out) -> out.emit(key + 1, 0L))
                        .reduce(output, Reducer.sum())))
                .hasMessageContaining("A combiner must emit the key that it was given");
        assertThatThrownBy(() -> run(numbers(9, 3).reduce(output, (key, values, out) -> {
                    values.forEach(value -> out.emit(key, value));
                    values.forEach(value -> out.emit(key, value));
                })))
                .hasMessageContaining("only once");
        assertThatThrownBy(() ->
                        run(numbers(9, 3).groupBy(Long::compare).reducers(2).reduce(output, Reducer.sum())))
                .hasMessageContaining("groupBy needs partitionBy");
        assertThatThrownBy(() -> run(numbers(9, 3)
                        .partitionBy((key, n) -> notSerializable.hashCode())
                        .reduce(output, Reducer.sum())))
                .hasMessageContaining("refer to a java.util.Optional, which cannot be sent");
    }

    private static final class Greeter implements Mapper<Range, String, Long> {
        private static final long serialVersionUID = 1;

        private String name = "";
        private long records;

        @Override
        public void setUp(Context<String, Long> out) throws IOException {
            try (InputStream in = out.openSideFile("names")) {
                name = new String(in.readAllBytes(), UTF_8);
            }
        }

        @Override
        public void map(Range range, Context<String, Long> out) {
            records++;
            out.namedOutput(Output.text("log/tasks")).emit("task", out.taskNumber());
        }

        @Override
        public void cleanUp(Context<String, Long> out) {
            out.emit(out.setting("greeting").orElseThrow() + " " + name, records);
        }
    }
}
