package org.minihadoop.mapreduce.engine.typed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.minihadoop.mapreduce.api.Compression;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.InputFormat;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.api.Nothing;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.OutputFormat;
import org.minihadoop.mapreduce.api.Text;

class FormatsTest extends LocalJobs {
    private static final String LARGEST_SPLIT = "mapreduce.input.fileinputformat.split.maxsize";

    private record Row(long number, String name) {}

    @ParameterizedTest
    @EnumSource(Compression.class)
    void textComesBackFromEveryCodec(Compression compression) throws IOException {
        List<String> lines =
                IntStream.range(0, 15_000).mapToObj(Integer::toString).toList();
        String input = write("in", String.join("\n", lines));

        run(printing(Job.named("pack"), Input.lines(input))
                .write(Output.<String, Nothing>text(path("packed")).compressedWith(compression)));
        run(printing(Job.named("unpack").set(LARGEST_SPLIT, "10000"), Input.lines(path("packed")))
                .write(Output.text(path("out"))));

        assertThat(lines("out")).isEqualTo(lines);
        assertThat(Files.exists(directory.resolve("packed/part-m-00000"))).isEqualTo(compression == Compression.NONE);
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "ZSTD"})
    void recordsComeBackFromASequenceFileThatIsSplit(Compression compression) throws IOException {
        run(Job.named("write")
                .map(Input.ranges(30_000, 1), Long.class, Row.class, (range, out) -> {
                    for (long number = 0; number < range.end(); number++) {
                        out.emit(number, new Row(number, "n".repeat(60)));
                    }
                })
                .write(Output.sequenceFiles(Long.class, Row.class, path("rows")).compressedWith(compression)));
        long length = Files.size(directory.resolve("rows/part-m-00000"));

        run(Job.named("read")
                .set(LARGEST_SPLIT, Long.toString(length / 40))
                .map(
                        Input.sequenceFiles(Long.class, Row.class, path("rows")),
                        Long.class,
                        Long.class,
                        (row, out) -> out.emit(row.key(), row.value().number()))
                .write(Output.text(path("out"))));

        assertThat(lines("out"))
                .isEqualTo(
                        IntStream.range(0, 30_000).mapToObj(i -> i + "\t" + i).toList());
        assertThat(parts("out").stream().filter(part -> !part.isEmpty())).hasSizeGreaterThan(1);
        assertThatThrownBy(() ->
                        run(printing(Job.named("wrong"), Input.sequenceFiles(Text.class, Row.class, path("rows")))
                                .write(Output.text(path("wrong")))))
                .hasMessageContainingAll("part-m-00000", "LongWritable where the job expects Text");
    }

    @Test
    void smallFilesShareATaskWhoseMapperKnowsWhereEachRecordIs() throws IOException {
        write("in/a", "one\r\ntwo");
        write("in/b", "");
        write("in/c", "three\n");

        run(Job.named("places")
                .map(
                        Input.lines(path("in")),
                        String.class,
                        Text.class,
                        (line, out) -> out.emit(out.inputFile().replaceAll(".*/", "") + out.inputOffset(), line))
                .write(Output.text(path("out"))));
        run(printing(Job.named("whole"), Input.wholeFiles(path("in/[bc]"))).write(Output.text(path("whole"))));

        assertThat(parts("out")).containsExactly(List.of("a0\tone", "a5\ttwo", "c0\tthree"));
        assertThat(lines("whole")).containsExactly("", "74 68 72 65 65 0a");
    }

    @Test
    void aJobMayBringItsOwnFormats() throws IOException {
        InputFormat<Integer> eachByte = (part, records) -> {
            for (int next = part.in().read(); next >= 0; next = part.in().read()) {
                records.accept(next);
            }
        };
        OutputFormat<String, Nothing> bracketed = out -> (key, value) -> out.write(("[" + key + "]").getBytes(UTF_8));

        run(printing(Job.named("own").set(LARGEST_SPLIT, "1"), Input.of(eachByte, write("in", "ABC")))
                .write(Output.of(bracketed, path("out"))));

        assertThat(lines("out")).containsExactly("[65][66][67]");
    }

    @Test
    void inputPathsFollowHadoopsRulesAndARefusalNamesTheRule() throws IOException {
        write("in/a", "a");
        write("in/_hidden", "hidden");
        write("in/deep/b", "b");
        write("x,y", "c");
        String recursive = "mapreduce.input.fileinputformat.input.dir.recursive";

        run(printing(
                        Job.named("all").set(recursive, "true"),
                        Input.lines(path("in") + "," + path("x\\,y"), path("in/{a,none}")))
                .write(Output.text(path("out"))));

        assertThat(lines("out")).containsExactly("a", "b", "c", "a");
        Map.of(
                        "in",
                        recursive,
                        "in/_hidden",
                        "begins with _ or a dot",
                        "none",
                        "does not exist",
                        "n*",
                        "matches 0 files")
                .forEach((input, rule) -> assertThatThrownBy(
                                () -> run(printing(Job.named("refused"), Input.lines(path(input)))
                                        .write(Output.text(path("refused")))))
                        .hasMessageContaining(rule));
    }

    @Test
    void aMappersFailureSaysWhichRecordItWasOn() throws IOException {
        JobPlan job = Job.named("numbers")
                .map(
                        Input.lines(write("in", "1\nx\n")),
                        Long.class,
                        Nothing.class,
                        (line, out) -> out.emit(Long.valueOf(line.toString()), Nothing.NOTHING))
                .write(Output.text(path("out")));

        assertThatThrownBy(() -> run(job))
                .hasMessageContainingAll("NumberFormatException", "byte 2 of file:" + path("in"));
    }

    @Test
    void aNamedOutputCannotLeaveTheOutputDirectory() {
        JobPlan job = Job.named("astray")
                .map(
                        Input.ranges(1, 1),
                        Long.class,
                        Long.class,
                        (range, out) -> out.namedOutput(Output.text("../x")).emit(1, 1))
                .write(Output.text(path("out")));

        assertThatThrownBy(() -> run(job)).hasMessageContaining("outside the job's output directory");
    }
}
