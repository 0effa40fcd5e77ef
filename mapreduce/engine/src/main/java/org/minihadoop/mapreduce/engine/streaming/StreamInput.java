package org.minihadoop.mapreduce.engine.streaming;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.sequencefile.SequenceReader;
import org.minihadoop.dfs.sequencefile.WritableType;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Text;
import org.minihadoop.mapreduce.engine.counters.Tally;
import org.minihadoop.mapreduce.engine.counters.TaskCounter;
import org.minihadoop.mapreduce.engine.input.DelimitedReader;
import org.minihadoop.mapreduce.engine.input.LineBatches;
import org.minihadoop.mapreduce.engine.input.LineReader;
import org.minihadoop.mapreduce.engine.input.PartStream;
import org.minihadoop.mapreduce.engine.input.RecordReader;
import org.minihadoop.mapreduce.engine.record.RecordSink;
import org.minihadoop.mapreduce.engine.split.FilePart;
import org.minihadoop.mapreduce.engine.split.InputFile;
import org.minihadoop.mapreduce.engine.split.SplitSizes;
import org.minihadoop.mapreduce.engine.task.JobRuntime;
import org.minihadoop.mapreduce.engine.task.RunningTask;

/** The values of {@code -inputformat}. */
public enum StreamInput implements HadoopClasses.StandIn {
    TEXT("TextInputFormat"),
    KEY_VALUE("KeyValueTextInputFormat"),
    LINE_BATCHES("NLineInputFormat"),
    SEQUENCE_FILE("SequenceFileInputFormat"),
    SEQUENCE_FILE_AS_TEXT("SequenceFileAsTextInputFormat");

    public static final String KEY = "mapred.input.format.class";

    static final String LINES_PER_MAP_KEY = "mapreduce.input.lineinputformat.linespermap";
    static final String KEY_SEPARATOR_KEY = "mapreduce.input.keyvaluelinerecordreader.key.value.separator";

    private final String className;

    StreamInput(String className) {
        this.className = className;
    }

    static StreamInput from(Settings settings) {
        return HadoopClasses.choose(settings, KEY, values());
    }

    @Override
    public String className() {
        return className;
    }

    List<FilePart> cut(InputFile file, SplitSizes sizes, JobRuntime job) throws IOException {
        if (this == LINE_BATCHES) {
            return LineBatches.cut(
                    file,
                    job.settings().positiveInteger(LINES_PER_MAP_KEY, 1),
                    job.reading(PartStream.Progress.IGNORED));
        }
        return PartStream.canSplitLines(file) ? sizes.cut(file) : List.of(file.whole());
    }

    /** As in Hadoop, the key is left out for plain text alone, where it is only the line's offset. */
    void read(FilePart part, RunningTask task, LineSink sink) throws IOException {
        Settings settings = task.job().settings();
        Tally records = task.meter().counter(TaskCounter.MAP_INPUT_RECORDS);
        Bytes separator = Stage.MAPPER.inputSeparator(settings);
        boolean ignoresKey = settings.bool("stream.map.input.ignoreKey", this == TEXT);
        RecordSink counted = (key, value) -> {
            records.increment();
            if (ignoresKey) {
                sink.line(value);
            } else {
                sink.line(key, separator, value);
            }
        };
        try (PartStream in = PartStream.open(part, task.reading(part.length()))) {
            switch (this) {
                case TEXT, LINE_BATCHES -> readLines(lines(in, settings), ignoresKey, counted);
                case KEY_VALUE -> {
                    LineCut cut = new LineCut(
                            Text.of(settings.untrimmed(KEY_SEPARATOR_KEY).orElse("\t")), 1);
                    readLines(new LineReader(in), true, (none, line) -> cut.send(line, counted));
                }
                case SEQUENCE_FILE, SEQUENCE_FILE_AS_TEXT -> readSequence(in, counted);
            }
        }
    }

    private static RecordReader<Text> lines(PartStream in, Settings settings) throws IOException {
        Optional<String> delimiter = settings.untrimmed("textinputformat.record.delimiter");
        return delimiter.isPresent() ? new DelimitedReader(in, Text.of(delimiter.get())) : new LineReader(in);
    }

    private static void readLines(RecordReader<Text> lines, boolean ignoresKey, RecordSink out) throws IOException {
        Bytes noKey = new Bytes();
        for (Text line = lines.next(); line != null; line = lines.next()) {
            out.accept(ignoresKey ? noKey : Text.of(Long.toString(lines.offset())), line);
        }
    }

    private static void readSequence(PartStream in, RecordSink out) throws IOException {
        if (in.part().fileLength() == 0) {
            return;
        }
        try {
            in.rewind();
            SequenceReader reader = new SequenceReader(in, in.start(), in.end(), in.longestRecord());
            WritableType keys = WritableType.named(reader.header().keyClass());
            WritableType values = WritableType.named(reader.header().valueClass());
            while (reader.next()) {
                out.accept(Bytes.of(keys.toText(reader.key())), Bytes.of(values.toText(reader.value())));
            }
        } catch (PipeWriter.StoppedReading e) {
            throw e;
        } catch (IOException e) {
            throw in.failure(e);
        }
    }
}
