package org.minihadoop.acceptance.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.acceptance.cluster.Project;
import org.minihadoop.acceptance.cluster.Tools;

/** Files that Hadoop's own classes write are read by our commands, and the other way round. No cluster is needed. */
class HadoopFormatsTest {
    private static final String LOCAL = "-Dfs.defaultFS=file:///";
    private static final int FIRST = 100_000;
    private static final int END = 160_000;
    private static final String TEXT =
            IntStream.range(FIRST, END).mapToObj(i -> i + "\tline " + i + "\n").collect(Collectors.joining());

    private static final String SEQUENCE_JOB = "import org.minihadoop.mapreduce.api.*;" + """
            public class Sequences {
                public static void main(String[] args) throws Exception {
                    for (String name : args[1].split(",")) {
                        Job.named(name)
                                .map(Input.ranges(1, 1), Long.class, String.class, (range, out) -> {
                                    for (long i = %d; i < %d; i++) {
                                        out.emit(i, "line " + i);
                                    }
                                })
                                .write(Output.sequenceFiles(Long.class, String.class, args[0] + "/" + name)
                                        .compressedWith(Compression.valueOf(name)))
                                .run();
                    }
                }
            }
            """.formatted(FIRST, END);

    private final Configuration configuration = new Configuration();

    @TempDir
    Path directory;

    /** Hadoop's zstd needs its native library, so it is not here. */
    @ParameterizedTest
    @ValueSource(strings = {"deflate", "gzip", "bzip2", "snappy", "lz4"})
    void compressedFilesPassBothWays(String name) throws IOException {
        CompressionCodec codec = new CompressionCodecFactory(configuration).getCodecByName(name);
        Path input = directory.resolve("in" + codec.getDefaultExtension());
        try (OutputStream out = codec.createOutputStream(Files.newOutputStream(input))) {
            out.write(TEXT.getBytes(UTF_8));
        }

        run(
                Tools.OURS,
                "mapred",
                "example",
                "sort",
                LOCAL,
                "-Dmapreduce.input.fileinputformat.split.maxsize=30000",
                "-Dmapreduce.output.fileoutputformat.compress=true",
                "-Dmapreduce.output.fileoutputformat.compress.codec="
                        + codec.getClass().getName(),
                input.toString(),
                path("out"));

        Path output = directory.resolve("out/part-r-00000" + codec.getDefaultExtension());
        try (InputStream in = codec.createInputStream(Files.newInputStream(output))) {
            assertThat(new String(in.readAllBytes(), UTF_8)).isEqualTo(TEXT);
        }
    }

    @Test
    void wePrintHadoopsSequenceFilesHoweverTheyAreCompressed() throws IOException {
        for (SequenceFile.CompressionType type : SequenceFile.CompressionType.values()) {
            try (SequenceFile.Writer writer = SequenceFile.createWriter(
                    configuration,
                    SequenceFile.Writer.file(hadoopPath(type + ".seq")),
                    SequenceFile.Writer.keyClass(LongWritable.class),
                    SequenceFile.Writer.valueClass(Text.class),
                    SequenceFile.Writer.compression(
                            type, new CompressionCodecFactory(configuration).getCodecByName("default")))) {
                for (int i = FIRST; i < END; i++) {
                    writer.append(new LongWritable(i), new Text("line " + i));
                }
            }
        }

        assertThat(run(Tools.OURS, "hdfs", "dfs", "-text", "file://" + path("*.seq")))
                .isEqualTo(TEXT.repeat(3));
    }

    @Test
    void hadoopReadsTheSequenceFilesOfAJobInAUsersJar() throws IOException {
        List<String> codecs = List.of("NONE", "DEFLATE", "GZIP", "BZIP2", "SNAPPY", "LZ4");
        Files.writeString(directory.resolve("Sequences.java"), SEQUENCE_JOB);
        jdk("javac", "-cp", apiJar(), "-d", path("classes"), path("Sequences.java"));
        jdk("jar", "cf", path("job.jar"), "-C", path("classes"), ".");

        run(
                Tools.OURS,
                "hadoop",
                "jar",
                path("job.jar"),
                "Sequences",
                LOCAL,
                directory.toString(),
                String.join(",", codecs));

        for (String codec : codecs) {
            StringBuilder read = new StringBuilder();
            try (SequenceFile.Reader reader = new SequenceFile.Reader(
                    configuration, SequenceFile.Reader.file(hadoopPath(codec + "/part-m-00000")))) {
                LongWritable key = new LongWritable();
                for (Text value = new Text(); reader.next(key, value); ) {
                    read.append(key).append('\t').append(value).append('\n');
                }
            }
            assertThat(read.toString()).as(codec).isEqualTo(TEXT);
        }
    }

    @Test
    void teraGenWritesTheSameRowsAsHadoops() throws IOException {
        run(Tools.OURS, "mapred", "example", "teragen", LOCAL, "5001", path("ours"));
        run(Tools.STOCK, "mapred", "example", "teragen", LOCAL, "-Dmapreduce.job.maps=1", "5001", path("stock"));

        ByteArrayOutputStream ours = new ByteArrayOutputStream();
        Files.copy(directory.resolve("ours/part-m-00000"), ours);
        Files.copy(directory.resolve("ours/part-m-00001"), ours);
        assertThat(directory.resolve("stock/part-m-00000")).hasBinaryContent(ours.toByteArray());
    }

    private String run(Tools tools, String... words) throws IOException {
        return tools.command(directory, List.of(words)).succeed().output();
    }

    private static String apiJar() throws IOException {
        try (Stream<Path> jars = Files.list(Project.root().resolve("shell/target/lib"))) {
            return jars.map(Path::toString)
                    .filter(jar -> jar.contains("/mapreduce-api"))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private static void jdk(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private String path(String name) {
        return directory.resolve(name).toString();
    }

    private org.apache.hadoop.fs.Path hadoopPath(String name) {
        return new org.apache.hadoop.fs.Path("file://" + path(name));
    }
}
