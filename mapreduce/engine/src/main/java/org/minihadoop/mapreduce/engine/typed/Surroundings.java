package org.minihadoop.mapreduce.engine.typed;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.mapreduce.api.Context;
import org.minihadoop.mapreduce.api.Counter;
import org.minihadoop.mapreduce.api.Emitter;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.OutputFormat;
import org.minihadoop.mapreduce.engine.counters.Tally;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;
import org.minihadoop.mapreduce.engine.input.RecordReader;
import org.minihadoop.mapreduce.engine.record.RecordSink;
import org.minihadoop.mapreduce.engine.task.JobRuntime;

/** What a task's mapper, combiner and reducer share: all of their context but where they emit to. */
final class Surroundings {
    /** Begins the files of named outputs. */
    interface Writers {
        <K, V> OutputFormat.Writer<K, V> open(Output<K, V> output) throws IOException;
    }

    private final JobRuntime job;
    private final int taskNumber;
    private final TaskMeter meter;
    private final List<String> sideFiles;
    private final Writers writers;
    private final Map<String, OutputFormat.Writer<?, ?>> namedOutputs = new LinkedHashMap<>();
    private final FirstFault fault = new FirstFault();
    private String inputFile = "";
    private @Nullable RecordReader<?> reader;

    Surroundings(JobRuntime job, int taskNumber, TaskMeter meter, List<String> sideFiles, Writers writers) {
        this.job = job;
        this.taskNumber = taskNumber;
        this.meter = meter;
        this.sideFiles = sideFiles;
        this.writers = writers;
    }

    TaskMeter meter() {
        return meter;
    }

    FirstFault fault() {
        return fault;
    }

    void nowReading(String file, @Nullable RecordReader<?> newReader) {
        inputFile = file;
        reader = newReader;
    }

    void finishNamedOutputs() throws IOException {
        for (OutputFormat.Writer<?, ?> writer : namedOutputs.values()) {
            writer.finish();
        }
    }

    /** A context that emits as its subclass says. */
    abstract class Emitting<K, V> implements Context<K, V> {
        abstract void write(K key, V value) throws IOException;

        @Override
        public final void emit(K key, V value) {
            fault.rethrow();
            try {
                write(key, value);
            } catch (IOException e) {
                throw fault.note(e);
            } catch (RuntimeException e) {
                throw fault.note(e);
            }
        }

        @Override
        public final int taskNumber() {
            return taskNumber;
        }

        @Override
        public final Optional<String> setting(String key) {
            return job.settings().untrimmed(key);
        }

        @Override
        public final Counter counter(String group, String name) {
            return meter.counter(group, name);
        }

        @Override
        public final void status(String message) {
            meter.status(message);
        }

        @Override
        public final InputStream openSideFile(String name) throws IOException {
            for (String file : sideFiles) {
                if (Location.parse(file).path().name().equals(name)) {
                    return new ClusterFiles(job.fileSystems()).open(file);
                }
            }
            throw new JobException("The job has no side file named '" + name + "'. Add it with Job.sideFile.");
        }

        @Override
        @SuppressWarnings("unchecked") // A name keeps the output that it was first used with.
        public final <A, B> Emitter<A, B> namedOutput(Output<A, B> output) {
            OutputFormat.Writer<A, B> writer = (OutputFormat.Writer<A, B>) namedOutputs.get(output.path());
            if (writer == null) {
                try {
                    writer = writers.open(output);
                } catch (IOException e) {
                    throw fault.note(e);
                } catch (RuntimeException e) {
                    throw fault.note(e);
                }
                namedOutputs.put(output.path(), writer);
            }
            return writingTo(writer, meter.unlistedWork());
        }

        @Override
        public final String inputFile() {
            return inputFile;
        }

        @Override
        public final long inputOffset() {
            return reader == null ? 0 : reader.offset();
        }
    }

    <K, V> Context<K, V> writingTo(OutputFormat.Writer<K, V> writer, Tally records) {
        return new Emitting<>() {
            @Override
            void write(K key, V value) throws IOException {
                writer.write(key, value);
                records.increment();
            }
        };
    }

    <K, V> Context<K, V> encodingTo(RecordSink sink, ShuffleCoding<K, V> coding) {
        return new Emitting<>() {
            @Override
            void write(K key, V value) throws IOException {
                coding.emit(key, value, sink);
            }
        };
    }
}
