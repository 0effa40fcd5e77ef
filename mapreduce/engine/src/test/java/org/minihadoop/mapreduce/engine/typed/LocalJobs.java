package org.minihadoop.mapreduce.engine.typed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.api.JobResult;
import org.minihadoop.mapreduce.api.MappedJob;
import org.minihadoop.mapreduce.api.Nothing;
import org.minihadoop.mapreduce.engine.driver.JobEngine;

/** Runs jobs on the files of a temporary directory. */
abstract class LocalJobs {
    @TempDir
    Path directory;

    private final JobEngine engine = new JobEngine(
            Settings.of(Map.of("fs.defaultFS", "file:///")),
            Identity.of("user"),
            new PrintStream(OutputStream.nullOutputStream()));

    final JobResult run(JobPlan plan) throws IOException {
        return engine.run(plan);
    }

    final String path(String name) {
        return directory.resolve(name).toString();
    }

    final String write(String name, String text) throws IOException {
        Files.createDirectories(directory.resolve(name).getParent());
        return Files.writeString(directory.resolve(name), text).toString();
    }

    /** The lines of each file that a job would read at this path. */
    final List<List<String>> parts(String name) throws IOException {
        List<List<String>> parts = new ArrayList<>();
        for (String file : engine.files().list(path(name))) {
            try (InputStream in = engine.files().open(file)) {
                parts.add(new String(in.readAllBytes(), UTF_8).lines().toList());
            }
        }
        return parts;
    }

    final List<String> lines(String name) throws IOException {
        return parts(name).stream().flatMap(List::stream).toList();
    }

    static <R> MappedJob<String, Nothing> printing(Job job, Input<R> input) {
        return job.map(
                input, String.class, Nothing.class, (record, out) -> out.emit(record.toString(), Nothing.NOTHING));
    }
}
