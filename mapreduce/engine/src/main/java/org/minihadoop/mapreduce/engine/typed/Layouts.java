package org.minihadoop.mapreduce.engine.typed;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.compression.Codec;
import org.minihadoop.dfs.sequencefile.SequenceWriter;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Compression;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.KeyValue;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.OutputFormat;
import org.minihadoop.mapreduce.api.Text;
import org.minihadoop.mapreduce.engine.encoding.TextEncoding;
import org.minihadoop.mapreduce.engine.encoding.WritableEncoding;
import org.minihadoop.mapreduce.engine.input.DelimitedReader;
import org.minihadoop.mapreduce.engine.input.FixedLengthReader;
import org.minihadoop.mapreduce.engine.input.LineReader;
import org.minihadoop.mapreduce.engine.input.PartStream;
import org.minihadoop.mapreduce.engine.input.RecordReader;
import org.minihadoop.mapreduce.engine.input.WholeFileReader;
import org.minihadoop.mapreduce.engine.output.OutputFiles;
import org.minihadoop.mapreduce.engine.output.PartFile;
import org.minihadoop.mapreduce.engine.split.InputFile;
import org.minihadoop.mapreduce.engine.task.RunningTask;

/** Finds the engine's reader or writer for each layout that the API names. */
final class Layouts {
    private Layouts() {}

    static boolean canSplit(Input.Layout<?> layout, InputFile file) {
        if (layout instanceof Input.Lines || layout instanceof Input.KeyValueLines) {
            return PartStream.canSplitLines(file);
        }
        return file.whole().codec().isEmpty()
                && !(layout instanceof Input.WholeFiles)
                && !(layout instanceof Input.Custom<?> custom
                        && !custom.format().isSplittable());
    }

    /** For every layout of files but a custom one, which pushes its records. */
    @SuppressWarnings("unchecked") // Each layout declares the type that its reader gives.
    static <R> RecordReader<R> reader(Input.Layout<R> layout, PartStream in) throws IOException {
        RecordReader<?> reader;
        if (layout instanceof Input.Lines lines) {
            reader = lines.delimiter().isEmpty()
                    ? new LineReader(in)
                    : new DelimitedReader(in, Text.of(lines.delimiter()));
        } else if (layout instanceof Input.KeyValueLines pairs) {
            reader = new KeyValueReader(new LineReader(in), Text.of(pairs.separator()));
        } else if (layout instanceof Input.FixedLength fixed) {
            reader = new FixedLengthReader(in, fixed.recordBytes());
        } else if (layout instanceof Input.SequenceFiles<?, ?> types) {
            reader = new SequenceRecords<>(in, types);
        } else {
            reader = new WholeFileReader(in);
        }
        return (RecordReader<R>) reader;
    }

    /** Begins the task's file of this name. */
    @SuppressWarnings("unchecked") // Each layout declares the types that its writer takes.
    static <K, V> OutputFormat.Writer<K, V> writer(Output<K, V> output, String name, RunningTask task)
            throws IOException {
        Settings settings = task.job().settings();
        Optional<Codec> codec = output.compression() == Compression.NONE
                ? OutputFiles.codecFrom(settings)
                : Optional.of(Codec.valueOf(output.compression().name()));
        if (output.layout() instanceof Output.SequenceFiles<K, V> types) {
            return sequenceWriter(types, task.outputs().create(name, Optional.empty()), codec);
        }
        PartFile file = task.outputs().create(name, codec);
        if (output.layout() instanceof Output.Custom<K, V> custom) {
            return custom.format().open(file);
        }
        String separator = settings.untrimmed("mapreduce.output.textoutputformat.separator")
                .orElse("\t");
        return (OutputFormat.Writer<K, V>)
                (output.layout() instanceof Output.Raw
                        ? new RawWriter(file)
                        : new TextEncoding(file, Text.of(separator)));
    }

    private static <K, V> OutputFormat.Writer<K, V> sequenceWriter(
            Output.SequenceFiles<K, V> types, PartFile file, Optional<Codec> codec) throws IOException {
        WritableEncoding<K> keys = WritableEncoding.of(types.keyType());
        WritableEncoding<V> values = WritableEncoding.of(types.valueType());
        SequenceWriter writer = new SequenceWriter(file, keys.writable(), values.writable(), codec);
        return new OutputFormat.Writer<>() {
            @Override
            public void write(K key, V value) throws IOException {
                writer.append(keys.write(key), values.write(value));
            }

            @Override
            public void finish() throws IOException {
                writer.finish();
            }
        };
    }

    private record RawWriter(PartFile file) implements OutputFormat.Writer<Bytes, Bytes> {
        @Override
        public void write(Bytes key, Bytes value) throws IOException {
            file.write(key);
            file.write(value);
        }
    }

    private record KeyValueReader(LineReader lines, Text separator) implements RecordReader<KeyValue<Text, Text>> {
        @Override
        public @Nullable KeyValue<Text, Text> next() throws IOException {
            Text line = lines.next();
            if (line == null) {
                return null;
            }
            int at = line.indexOf(separator, 0);
            return at < 0
                    ? new KeyValue<>(line, new Text())
                    : new KeyValue<>(line.slice(0, at), line.slice(at + separator.length(), line.length()));
        }

        @Override
        public long offset() {
            return lines.offset();
        }
    }
}
