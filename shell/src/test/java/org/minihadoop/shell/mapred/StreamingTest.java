package org.minihadoop.shell.mapred;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.minihadoop.shell.Shell;

/** What Streaming does that Hadoop's does not, in local mode. The acceptance module compares the rest with Hadoop. */
class StreamingTest {
    @TempDir
    Path directory;

    private Path input;
    private Path output;

    @BeforeEach
    void writeInput() throws IOException {
        input = Files.writeString(directory.resolve("input.txt"), "b\t2\na\t10\nc\t2\n");
        output = directory.resolve("output");
    }

    @Test
    void aFailingScriptShowsItsExitCodeItsLastWordsAndItsInput() {
        Shell.Result result = run(List.of(), "-mapper", "sh -c 'echo no such column >&2; exit 3'");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.errors())
                .contains("exited with code 3 on file:" + input, "    no such column")
                .doesNotContain("\tat ");
        assertThat(output).doesNotExist();
    }

    @Test
    void aCombinerKeepsAKeyOfSeveralFieldsWhole() throws IOException {
        Files.writeString(input, "a\tx\t1\na\ty\t1\n".repeat(20));

        run(List.of("stream.num.map.output.key.fields=2"), "-mapper", "cat", "-combiner", "uniq", "-reducer", "uniq");

        assertThat(output.resolve("part-00000")).hasContent("a\tx\t1\na\ty\t1\n");
    }

    @ParameterizedTest
    @CsvSource({"-mapper", "-combiner"})
    void aScriptThatHangsIsEndedWithItsTask(String stage) throws IOException {
        Path process = directory.resolve("process");

        Shell.Result result = run(
                List.of("mapreduce.task.timeout=1000", "mapreduce.job.maps=1"),
                stage,
                "sh -c 'echo $$ > " + process + "; exec sleep 60'");

        assertThat(result.errors()).contains("raise mapreduce.task.timeout");
        long id = Long.parseLong(Files.readString(process).strip());
        await().until(() -> ProcessHandle.of(id).isEmpty());
    }

    @Test
    void aShippedFileMayShareItsNameWithOneInTheUsersDirectory() throws IOException {
        Path shipped = Files.writeString(directory.resolve("pom.xml"), "shipped\n");

        run(List.of("mapreduce.job.maps=1"), "-file", shipped, "-mapper", "cat pom.xml");

        assertThat(output.resolve("part-00000")).hasContent("shipped\t\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#!/bin/sh\\r\\ncat\\r\\n'            | ends in CRLF
            '#!/no/such/shell\\n'              | The interpreter /no/such/shell
            '#!/usr/bin/env nosuchshell\\n'    | The interpreter nosuchshell
            """)
    void aScriptThatCannotStartIsToldWhy(String text, String message) throws IOException {
        Path script = Files.writeString(directory.resolve("script"), text.translateEscapes());

        assertThat(run(List.of(), "-file", script, "-mapper", "script").errors())
                .contains(message);
    }

    @Test
    void aScriptNeedsNoExecuteBitAndReportsThroughStandardError() throws IOException {
        Path script = Files.writeString(directory.resolve("script"), """
                #!/bin/sh
                echo reporter:counter:Scripts,Runs,7 >&2
                echo "$GREETING $mapreduce_task_partition ${map_input_file##*/} $my_setting"
                """);

        Shell.Result result = run(
                List.of("mapred.map.tasks=1", "my.setting=x"),
                "-file",
                script,
                "-mapper",
                "script",
                "-reducer",
                "NONE",
                "-cmdenv",
                "GREETING=a=b");

        assertThat(result.errors()).contains("Runs=7");
        assertThat(output.resolve("part-00000")).hasContent("a=b 0 input.txt x\t\n");
    }

    @Test
    void aScriptThatStopsReadingDoesNotHangItsTask() throws IOException {
        Files.writeString(input, "line\n".repeat(500_000));

        run(List.of(), "-mapper", "cat", "-reducer", "head -n 1");

        assertThat(output.resolve("part-00000")).hasContent("line\t\n");
    }

    @Test
    void keysThatSortAlikeKeepTheirOwnText() {
        run(
                List.of(
                        "stream.num.map.output.key.fields=2",
                        "mapreduce.job.output.key.comparator.class=KeyFieldBasedComparator",
                        "mapreduce.partition.keycomparator.options=-k2,2nr"),
                "-mapper",
                "cat");

        assertThat(output.resolve("part-00000")).hasContent("a\t10\t\nb\t2\t\nc\t2\t\n");
    }

    @Test
    void aSortOptionOutsideTheKeyDrawsAWarning() {
        Shell.Result result = run(
                List.of(
                        "mapreduce.job.output.key.comparator.class=KeyFieldBasedComparator",
                        "mapreduce.partition.keycomparator.options=-k2,2n"),
                "-mapper",
                "cat");

        assertThat(result.errors()).contains("names field 2, but the key has only 1");
    }

    @Test
    void aCombinerThatDisturbsTheOrderFailsTheJob() {
        assertThat(run(List.of(), "-mapper", "cat", "-combiner", "tac").errors())
                .contains("in the order in which it reads them");
    }

    @Test
    void aTruncatedCompressedInputFailsTheJobAlthoughTheScriptSucceeds() throws IOException {
        input = Files.write(
                directory.resolve("cut.gz"), new byte[] {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, 0, 3, 'K', 'L'});

        Shell.Result result = run(List.of(), "-mapper", "cat");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.errors()).contains("cut.gz");
    }

    @Test
    void aFlagBeatsASettingUnderItsOldName() {
        run(List.of("mapred.reduce.tasks=3"), "-mapper", "cat", "-numReduceTasks", "1");

        assertThat(output.toFile().list()).containsExactlyInAnyOrder("_SUCCESS", "part-00000");
    }

    @Test
    void anUnknownClassIsRefusedByName() {
        assertThat(run(List.of(), "-inputformat", "com.example.Format").errors())
                .contains("does not support the class com.example.Format");
    }

    private Shell.Result run(List<String> settings, Object... options) {
        Stream<Object> generic = Stream.concat(Stream.of("fs.defaultFS=file:///"), settings.stream())
                .map(setting -> "-D" + setting);
        Stream<Object> own = Stream.concat(Stream.of("-input", input, "-output", output), Stream.of(options));
        return Shell.withConf(directory)
                .run(
                        "hadoop jar /opt/hadoop-streaming-3.5.0.jar",
                        Stream.concat(generic, own).toArray());
    }
}
