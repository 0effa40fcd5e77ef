package org.minihadoop.acceptance.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.FsShell;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.acceptance.cluster.MiniHadoopCluster;
import org.minihadoop.acceptance.cluster.Outcome;
import org.minihadoop.acceptance.cluster.Tools;

/** Our shell and Apache's run the same lines on the same paths, one after the other. Apache's runs in this JVM. */
class TranscriptTest {
    private static final String HOME = "/user/" + System.getProperty("user.name");
    private static final String INPUT = "piped\n";
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    /** The times of a listing. Those that a line sets itself, and prints with -stat, have seconds and are compared. */
    private static final Pattern LISTED_TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d ");

    private interface Shell {
        Outcome run(List<String> words) throws Exception;
    }

    @TempDir
    Path directory;

    private MiniHadoopCluster cluster;

    @Test
    @Timeout(300)
    void everyLineGivesWhatTheStockShellGives() throws Exception {
        List<String> lines = lines();
        cluster = MiniHadoopCluster.start(directory.resolve("cluster"), 3, Map.of());
        try {
            List<String> stock = transcript(lines, this::runStock);
            List<String> ours = transcript(lines, this::runOurs);

            assertThat(lines).hasSizeGreaterThan(200);
            assertThat(IntStream.range(0, lines.size())
                            .filter(i -> !ours.get(i).equals(stock.get(i)))
                            .mapToObj(i -> "\n%s\n-- stock:\n%.600s\n-- ours:\n%.600s"
                                    .formatted(lines.get(i), stock.get(i), ours.get(i))))
                    .isEmpty();
        } finally {
            cluster.close();
        }
    }

    private List<String> transcript(List<String> lines, Shell shell) throws Exception {
        Path local = directory.resolve("local");
        FileUtil.fullyDelete(local.toFile());
        LocalFixture.write(local);
        String uri;
        try (FileSystem files = cluster.stockFileSystem()) {
            files.delete(files.getHomeDirectory(), true);
            uri = files.getUri().toString();
        }
        List<String> results = new ArrayList<>();
        for (String line : lines) {
            List<String> words = WORD.matcher(line.replaceFirst("^! ", ""))
                    .results()
                    .map(word -> word.group(1) == null ? word.group(2) : word.group(1))
                    .map(word -> word.replace("HOME", HOME)
                            .replace("LOCAL", local.toString())
                            .replace("HDFS", uri))
                    .toList();
            Outcome outcome = shell.run(words);
            String shown = outcome.output() + (line.startsWith("!") ? "errors: " + outcome.errors() : "");
            results.add(LISTED_TIME.matcher(shown).replaceAll("TIME ") + "exit " + outcome.exitCode());
        }
        return results;
    }

    private Outcome runOurs(List<String> words) throws IOException {
        String[] line = Stream.concat(Stream.of("hdfs", "dfs"), words.stream()).toArray(String[]::new);
        return cluster.command(Tools.OURS, line)
                .reading(Files.writeString(directory.resolve("input"), INPUT))
                .run();
    }

    private Outcome runStock(List<String> words) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        InputStream realIn = System.in;
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        try {
            System.setIn(new ByteArrayInputStream(INPUT.getBytes(UTF_8)));
            System.setOut(new PrintStream(output, true, UTF_8));
            System.setErr(new PrintStream(errors, true, UTF_8));
            Configuration configuration = cluster.stockConfiguration();
            int exitCode = ToolRunner.run(configuration, new FsShell(), words.toArray(String[]::new));
            return new Outcome(words, exitCode & 0xff, output.toString(UTF_8), errors.toString(UTF_8), Duration.ZERO);
        } finally {
            System.setIn(realIn);
            System.setOut(realOut);
            System.setErr(realErr);
            // A cached file system would keep the settings of the line that made it.
            FileSystem.closeAll();
        }
    }

    private static List<String> lines() throws IOException {
        try (InputStream in = TranscriptTest.class.getResourceAsStream("/shell/transcript.txt")) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .toList();
        }
    }
}
