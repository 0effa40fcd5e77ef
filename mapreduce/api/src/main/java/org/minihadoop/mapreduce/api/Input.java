package org.minihadoop.mapreduce.api;

import java.util.List;

/**
 * Where a mapper's records of type {@code R} come from. Each path is a file, a directory of files or a glob, or
 * several of these with commas between. Files whose names end in {@code .gz}, {@code .bz2}, {@code .zst},
 * {@code .snappy}, {@code .lz4} or {@code .deflate} are decompressed.
 */
public record Input<R>(Layout<R> layout, List<String> paths) {
    public Input {
        paths = List.copyOf(paths);
    }

    /** Lines that end in LF, CRLF or CR, without their ending or a byte order mark. */
    public static Input<Text> lines(String... paths) {
        return new Input<>(new Lines("", 0), List.of(paths));
    }

    /** Like {@link #lines}, with a map task for every {@code linesPerTask} lines: for lines that are each much work. */
    public static Input<Text> linesInBatchesOf(int linesPerTask, String... paths) {
        JobException.require(linesPerTask > 0, "A batch must have at least one line.");
        return new Input<>(new Lines("", linesPerTask), List.of(paths));
    }

    /** Text records that end in a delimiter of any length. */
    public static Input<Text> delimitedBy(String delimiter, String... paths) {
        JobException.require(!delimiter.isEmpty(), "The record delimiter must not be empty.");
        return new Input<>(new Lines(delimiter, 0), List.of(paths));
    }

    /** Lines cut in two at their first separator. A line without one is all key. */
    public static Input<KeyValue<Text, Text>> keyValueLines(String separator, String... paths) {
        JobException.require(!separator.isEmpty(), "The separator of key and value must not be empty.");
        return new Input<>(new KeyValueLines(separator), List.of(paths));
    }

    public static Input<Bytes> fixedLength(int recordBytes, String... paths) {
        JobException.require(recordBytes > 0, "A fixed-length record must have at least one byte.");
        return new Input<>(new FixedLength(recordBytes), List.of(paths));
    }

    /** Each file as one record. */
    public static Input<Bytes> wholeFiles(String... paths) {
        return new Input<>(new WholeFiles(), List.of(paths));
    }

    /** Hadoop's SequenceFiles, with keys and values of the types that {@link Output#sequenceFiles} lists. */
    public static <K, V> Input<KeyValue<K, V>> sequenceFiles(Class<K> keyType, Class<V> valueType, String... paths) {
        return new Input<>(new SequenceFiles<>(keyType, valueType), List.of(paths));
    }

    /** No files: each of {@code tasks} map tasks gets one record, its share of the numbers below {@code count}. */
    public static Input<Range> ranges(long count, int tasks) {
        JobException.require(count >= 0 && tasks > 0, "Ranges need a count of zero or more, and at least one task.");
        return new Input<>(new Ranges(count, tasks), List.of());
    }

    public static <R> Input<R> of(InputFormat<R> format, String... paths) {
        return new Input<>(new Custom<>(format), List.of(paths));
    }

    /** How records are laid out, as the engine is told it. Jobs use the methods above. */
    public sealed interface Layout<R> {}

    /** An empty delimiter stands for any line break, and zero lines per task for splits by size. */
    public record Lines(String delimiter, int linesPerTask) implements Layout<Text> {}

    public record KeyValueLines(String separator) implements Layout<KeyValue<Text, Text>> {}

    public record FixedLength(int recordBytes) implements Layout<Bytes> {}

    public record WholeFiles() implements Layout<Bytes> {}

    public record SequenceFiles<K, V>(Class<K> keyType, Class<V> valueType) implements Layout<KeyValue<K, V>> {}

    public record Ranges(long count, int tasks) implements Layout<Range> {}

    public record Custom<R>(InputFormat<R> format) implements Layout<R> {}
}
