package org.minihadoop.acceptance.streaming;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Named.named;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.minihadoop.acceptance.SharedClusters;
import org.minihadoop.acceptance.cluster.Cluster;
import org.minihadoop.acceptance.cluster.PartFiles;
import org.minihadoop.acceptance.cluster.Tools;

/** Each job runs on our cluster, and in Hadoop's own Streaming as a local job over the same input. */
class SamePartFilesTest {
    private static final String INPUT = "/streaming/input";
    private static final String LIBRARY = "org.apache.hadoop.mapred.lib.";

    @TempDir
    static Path local;

    private static int jobs;

    @BeforeAll
    static void writeInput() throws IOException {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        for (int line = 0; line < 2000; line++) {
            text.append("k")
                    .append(random.nextInt(20))
                    .append("é.")
                    .append(random.nextInt(200) - 50)
                    .append(".")
                    .append(line)
                    .append("\t")
                    .append(random.nextInt(9))
                    .append(line % 3 == 0 ? "\r\n" : "\n");
        }
        Path input = Files.createDirectory(local.resolve("input"));
        Files.writeString(input.resolve("large"), text);
        Files.writeString(input.resolve("small"), "k1é.7.last\t4");
        Files.writeString(input.resolve("empty"), "");
        Files.writeString(local.resolve("sum"), """
                #!/bin/sh
                awk -F '\\t' '$1 != key && NR > 1 { print key "\\t" sum; sum = 0 } { key = $1; sum += $2 } END { print key "\\t" sum }'
                """);
        for (Cluster cluster : List.of(SharedClusters.ours(), SharedClusters.apache())) {
            try (FileSystem files = cluster.stockFileSystem()) {
                files.copyFromLocalFile(
                        new org.apache.hadoop.fs.Path(input.toUri()), new org.apache.hadoop.fs.Path(INPUT));
            }
        }
    }

    static Stream<Named<List<String>>> jobs() {
        return Stream.of(
                named(
                        "a reducer with no input",
                        List.of("-mapper", "sed s/.*/same/", "-reducer", "wc -l", "-numReduceTasks", "3")),
                named(
                        "a shipped combiner and reducer",
                        List.of(
                                "-files",
                                local.resolve("sum").toString(),
                                "-mapper",
                                "sed 's/[.].*\t/\t/'",
                                "-combiner",
                                "sum",
                                "-reducer",
                                "sum",
                                "-numReduceTasks",
                                "2")),
                named(
                        "key fields",
                        List.of(
                                "-D",
                                "stream.map.output.field.separator=.",
                                "-D",
                                "stream.num.map.output.key.fields=3",
                                "-D",
                                "map.output.key.field.separator=.",
                                "-D",
                                "mapreduce.partition.keypartitioner.options=-k1.2,1",
                                "-D",
                                "mapreduce.job.output.key.comparator.class=" + LIBRARY + "KeyFieldBasedComparator",
                                "-D",
                                "mapreduce.partition.keycomparator.options=-k2,2nr -k3",
                                "-partitioner",
                                LIBRARY + "KeyFieldBasedPartitioner",
                                "-mapper",
                                "sed s/[.]0[.]/.1./;s/$/.x/",
                                "-numReduceTasks",
                                "3")),
                named(
                        "aggregates",
                        List.of(
                                "-mapper",
                                "awk -F [.\t] '{ print \"LongValueSum:s\" $1 \"\t\" $4; print \"LongValueMin:m\" $1 \"\t\" $2; "
                                        + "print \"StringValueMax:t\" $1 \"\t\" $3; print \"UniqValueCount:u\" $1 \"\t\" $2; "
                                        + "print \"DoubleValueSum:d\" $1 \"\t\" $4 \".5\"; print \"ValueHistogram:h\" $1 \"\t\" $4 }'",
                                "-reducer",
                                "aggregate",
                                "-numReduceTasks",
                                "2")),
                named(
                        "keyed input and separators",
                        List.of(
                                "-D",
                                "stream.map.input.field.separator=:",
                                "-D",
                                "stream.reduce.input.field.separator=;",
                                "-D",
                                "stream.reduce.output.field.separator=.",
                                "-D",
                                "mapreduce.output.textoutputformat.separator=,",
                                "-inputformat",
                                "org.apache.hadoop.mapred.KeyValueTextInputFormat",
                                "-mapper",
                                "cat",
                                "-reducer",
                                "cat")),
                named(
                        "lines in batches",
                        List.of(
                                "-D",
                                "mapreduce.input.lineinputformat.linespermap=900",
                                "-inputformat",
                                LIBRARY + "NLineInputFormat",
                                "-mapper",
                                "head -n 900",
                                "-reducer",
                                "sort")));
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void aJobGivesTheSamePartFilesAsOnHadoop(List<String> options) throws IOException {
        List<String> locally = Stream.concat(Stream.of("-D", "mapreduce.framework.name=local"), options.stream())
                .toList();

        assertEquals(
                partFiles(SharedClusters.ours(), Tools.STOCK, locally),
                partFiles(SharedClusters.ours(), Tools.OURS, options));
    }

    /** Hadoop's local mode aims at one map whatever it is told, so this runs on its cluster, and ours does too. */
    @Test
    void splitsAreCutAndNumberedAsHadoopDoes() throws IOException {
        List<String> options = List.of("-D", "mapreduce.job.maps=3", "-mapper", "wc -l", "-numReduceTasks", "0");

        assertEquals(
                partFiles(SharedClusters.apache(), Tools.STOCK, options),
                partFiles(SharedClusters.apache(), Tools.OURS, options));
    }

    private static Map<String, String> partFiles(Cluster cluster, Tools tools, List<String> options)
            throws IOException {
        String output = "/streaming/output-" + jobs++;
        List<String> words = new ArrayList<>(List.of("mapred", "streaming"));
        words.addAll(options);
        words.addAll(List.of("-input", INPUT, "-output", output));
        tools.command(cluster.configurationDirectory(), words)
                .in(Files.createTempDirectory(local, "work"))
                .succeed();

        Map<String, String> parts = new TreeMap<>();
        try (FileSystem files = cluster.stockFileSystem()) {
            for (org.apache.hadoop.fs.Path part : PartFiles.list(files, output)) {
                try (InputStream in = files.open(part)) {
                    parts.put(part.getName(), new String(in.readAllBytes(), StandardCharsets.UTF_8));
                }
            }
        }
        return parts;
    }
}
