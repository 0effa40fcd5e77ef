package org.minihadoop.mapreduce.engine.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.api.JobResult;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Reducer;

class LocalJobTest {
    private final JobEngine engine = new JobEngine(
            Settings.of(Map.of("fs.defaultFS", "file:///")),
            Identity.of("user"),
            new PrintStream(OutputStream.nullOutputStream()));

    @TempDir
    Path directory;

    @Test
    void aJobOnLocalFilesNeedsNoCluster() throws IOException {
        Path output = directory.resolve("out");

        JobResult result = engine.run(Job.named("parity")
                .map(Input.ranges(100, 5), Long.class, Long.class, (range, out) -> {
                    for (long number = range.start(); number < range.end(); number++) {
                        out.emit(number % 2, number);
                    }
                    out.counter("mine", "maps").increment();
                })
                .reduce(Output.text(output.toString()), Reducer.sum()));

        assertThat(output.resolve("part-r-00000")).hasContent("0\t2450\n1\t2500\n");
        assertThat(output.resolve("_SUCCESS")).exists();
        assertThat(result.counter("mine", "maps")).isEqualTo(5);
        assertThat(FileTrees.children(directory)).containsExactly(output);
    }

    @Test
    void aMistakeInTheDataIsShownAsItsMessageAloneAndLeavesNothing() {
        JobPlan job = Job.named("picky")
                .map(Input.ranges(4, 4), Long.class, Long.class, (range, out) -> {
                    JobException.require(range.start() != 3, "Row 3 has no price.");
                    out.emit(range.start(), 1L);
                })
                .write(Output.text(directory.resolve("out").toString()));

        assertThatThrownBy(() -> engine.run(job)).hasMessageContaining("failed: Row 3 has no price.\nThe task");
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void aLocalJobOnLocalFilesDoesNotTouchTheDefaultFileSystem() throws IOException {
        JobPlan job = Job.named("aloof")
                .set("mapreduce.framework.name", "local")
                .map(Input.ranges(1, 1), Long.class, Long.class, (range, out) -> out.emit(range.start(), range.end()))
                .write(Output.text("file:" + directory.resolve("out")));
        Settings elsewhere = Settings.of(Map.of("fs.defaultFS", "nowhere:///"));

        new JobEngine(elsewhere, Identity.of("user"), new PrintStream(OutputStream.nullOutputStream())).run(job);

        assertThat(directory.resolve("out/part-m-00000")).hasContent("0\t1\n");
    }
}
