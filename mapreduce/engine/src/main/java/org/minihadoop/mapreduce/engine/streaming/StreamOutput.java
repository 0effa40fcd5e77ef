package org.minihadoop.mapreduce.engine.streaming;

import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.compression.Codec;
import org.minihadoop.dfs.sequencefile.SequenceWriter;
import org.minihadoop.dfs.sequencefile.WritableType;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.OutputFormat;
import org.minihadoop.mapreduce.api.Text;
import org.minihadoop.mapreduce.engine.output.OutputFiles;
import org.minihadoop.mapreduce.engine.output.PartFile;
import org.minihadoop.mapreduce.engine.task.RunningTask;

/** The values of {@code -outputformat}. */
public enum StreamOutput implements HadoopClasses.StandIn {
    TEXT("TextOutputFormat"),
    SEQUENCE_FILE("SequenceFileOutputFormat"),
    NOTHING("NullOutputFormat");

    public static final String KEY = "mapred.output.format.class";

    static final String SEPARATOR_KEY = "mapreduce.output.textoutputformat.separator";

    private final String className;

    StreamOutput(String className) {
        this.className = className;
    }

    static StreamOutput from(Settings settings) {
        return HadoopClasses.choose(settings, KEY, values());
    }

    @Override
    public String className() {
        return className;
    }

    OutputFormat.Writer<Bytes, Bytes> open(RunningTask task) throws IOException {
        Settings settings = task.job().settings();
        String name = String.format(Locale.ROOT, "part-%05d", task.number());
        Optional<Codec> codec = OutputFiles.codecFrom(settings);
        return switch (this) {
            case TEXT ->
                lines(
                        task.outputs().createNamed(name, codec),
                        Text.of(settings.untrimmed(SEPARATOR_KEY).orElse("\t")));
            case SEQUENCE_FILE ->
                records(new SequenceWriter(
                        task.outputs().createNamed(name, Optional.empty()),
                        WritableType.TEXT,
                        WritableType.TEXT,
                        codec));
            case NOTHING -> (key, value) -> {};
        };
    }

    /** The separator is written even before an empty value, as Hadoop does. */
    private static OutputFormat.Writer<Bytes, Bytes> lines(PartFile file, Bytes separator) {
        return (key, value) -> {
            file.write(key);
            file.write(separator);
            file.write(value);
            file.write('\n');
        };
    }

    private static OutputFormat.Writer<Bytes, Bytes> records(SequenceWriter file) {
        return new OutputFormat.Writer<>() {
            @Override
            public void write(Bytes key, Bytes value) throws IOException {
                file.append(WritableType.TEXT.write(key.toByteArray()), WritableType.TEXT.write(value.toByteArray()));
            }

            @Override
            public void finish() throws IOException {
                file.finish();
            }
        };
    }
}
