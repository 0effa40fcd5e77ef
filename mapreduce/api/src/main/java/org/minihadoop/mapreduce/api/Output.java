package org.minihadoop.mapreduce.api;

/** Where a job's records go: a directory that does not exist yet, and will get a file from each task. */
public record Output<K, V>(Layout<K, V> layout, String path, Compression compression) {
    /**
     * A line for each record: the key, a tab and the value. {@link Bytes} are written as they are, a Java record as its
     * components with tabs between them, and anything else as its {@code toString()}.
     */
    public static <K, V> Output<K, V> text(String path) {
        return new Output<>(new TextLines<>(), path, Compression.NONE);
    }

    /** The bytes of each key and value, with nothing between them. */
    public static Output<Bytes, Bytes> raw(String path) {
        return new Output<>(new Raw(), path, Compression.NONE);
    }

    /**
     * Hadoop's SequenceFiles. {@link Text} and {@code String} are stored as Hadoop's Text, {@link Nothing} as
     * NullWritable, numbers and booleans as their Writables, and every other type as BytesWritable.
     */
    public static <K, V> Output<K, V> sequenceFiles(Class<K> keyType, Class<V> valueType, String path) {
        return new Output<>(new SequenceFiles<>(keyType, valueType), path, Compression.NONE);
    }

    public static <K, V> Output<K, V> of(OutputFormat<K, V> format, String path) {
        return new Output<>(new Custom<>(format), path, Compression.NONE);
    }

    public Output<K, V> compressedWith(Compression newCompression) {
        return new Output<>(layout, path, newCompression);
    }

    /** How records are laid out, as the engine is told it. Jobs use the methods above. */
    public sealed interface Layout<K, V> {}

    public record TextLines<K, V>() implements Layout<K, V> {}

    public record Raw() implements Layout<Bytes, Bytes> {}

    public record SequenceFiles<K, V>(Class<K> keyType, Class<V> valueType) implements Layout<K, V> {}

    public record Custom<K, V>(OutputFormat<K, V> format) implements Layout<K, V> {}
}
