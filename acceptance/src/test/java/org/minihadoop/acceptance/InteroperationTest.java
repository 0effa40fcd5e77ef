package org.minihadoop.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.acceptance.cluster.Cluster;
import org.minihadoop.acceptance.cluster.PartFiles;
import org.minihadoop.acceptance.cluster.TeraCheck;
import org.minihadoop.acceptance.cluster.Tools;
import org.minihadoop.acceptance.cluster.WordCounts;

/** Each side of MiniHadoop against the other side of Apache Hadoop. */
class InteroperationTest {
    private static final int MEBIBYTE = 1 << 20;

    @TempDir
    Path local;

    @Test
    void theStockShellPutsListsAndReadsAFileOfSeveralBlocksOnOurCluster() throws IOException {
        putListAndRead(Tools.STOCK, SharedClusters.ours());
    }

    @Test
    void ourShellPutsListsAndReadsAFileOfSeveralBlocksOnHadoop() throws IOException {
        putListAndRead(Tools.OURS, SharedClusters.apache());
    }

    @Test
    void ourWordCountRunsOnHadoopsYarn() throws IOException {
        Cluster hadoop = SharedClusters.apache();
        Path text = local.resolve("text");
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder words = new StringBuilder();
        while (words.length() < 3 * MEBIBYTE) {
            words.append('w').append(random.nextInt(5000)).append(random.nextInt(10) == 0 ? '\n' : ' ');
        }
        Files.writeString(text, words);
        hadoop.command(Tools.OURS, "hdfs", "dfs", "-D", "dfs.blocksize=1m", "-put", text.toString(), "/yarn-text")
                .succeed();

        // Not as a small job, so that workers and Hadoop's shuffle service take part.
        hadoop.command(
                        Tools.OURS,
                        "mapred",
                        "example",
                        "wordcount",
                        "-D",
                        "mapreduce.job.reduces=2",
                        "-D",
                        "mapreduce.job.ubertask.enable=false",
                        "/yarn-text",
                        "/yarn-counts")
                .succeed();

        try (FileSystem files = hadoop.stockFileSystem()) {
            assertThat(PartFiles.list(files, "/yarn-counts")).hasSize(2);
            assertThat(WordCounts.inOutput(files, "/yarn-counts")).isEqualTo(WordCounts.inText(text));
        }
    }

    @Test
    void ourTeraSortPassesHadoopsTeraValidate() throws IOException {
        Cluster ours = SharedClusters.ours();

        ours.run("mapred", "example", "teragen", "200000", "/tera/unsorted");
        ours.run("mapred", "example", "terasort", "-D", "mapreduce.job.reduces=3", "/tera/unsorted", "/tera/sorted");
        ours.run("mapred", "example", "teravalidate", "/tera/sorted", "/tera/our-report");

        try (FileSystem files = ours.stockFileSystem()) {
            assertThat(TeraCheck.stockReport(ours, "/tera/sorted"))
                    .isEqualTo(TeraCheck.expectedReport(files, "/tera/unsorted"))
                    .isEqualTo(PartFiles.text(files, "/tera/our-report"));
        }
    }

    @Test
    void distcpCarriesAFileToHadoopAndBack() throws IOException {
        Cluster ours = SharedClusters.ours();
        String onHadoop = SharedClusters.apache().stockConfiguration().get("fs.defaultFS") + "/distcp";
        Path original = Files.writeString(local.resolve("original"), "x".repeat(2 * MEBIBYTE + 1));
        ours.run("hdfs", "dfs", "-D", "dfs.blocksize=1m", "-put", original.toString(), "/outward");

        ours.run("hadoop", "distcp", "-p", "/outward", onHadoop);
        ours.run("hadoop", "distcp", onHadoop, "/homeward");

        assertThat(ours.run("hdfs", "dfs", "-cat", "/homeward").output()).isEqualTo(Files.readString(original));
    }

    @Test
    void theStockAdminToolReportsOnOurCluster() throws IOException {
        Cluster ours = SharedClusters.ours();

        String report = ours.command(Tools.STOCK, "hdfs", "dfsadmin", "-report")
                .succeed()
                .output();
        String safeMode = ours.command(Tools.STOCK, "hdfs", "dfsadmin", "-safemode", "get")
                .succeed()
                .output();

        assertThat(report).contains("Configured Capacity: ", "Live datanodes (3):");
        assertThat(safeMode).isEqualTo("Safe mode is OFF\n");
    }

    private void putListAndRead(Tools tools, Cluster cluster) throws IOException {
        byte[] contents = new byte[3 * MEBIBYTE + 123];
        new SplittableRandom(1).nextBytes(contents);
        Path original = Files.write(local.resolve("original"), contents);
        Path copy = local.resolve("copy");

        cluster.command(tools, "hdfs", "dfs", "-D", "dfs.blocksize=1m", "-put", original.toString(), "/four-blocks")
                .succeed();
        String listing = cluster.command(tools, "hdfs", "dfs", "-ls", "/four-blocks")
                .succeed()
                .output();
        cluster.command(tools, "hdfs", "dfs", "-cat", "/four-blocks")
                .writing(copy)
                .succeed();

        assertThat(listing).matches("-rw-r--r-- +3 \\S+ supergroup +" + contents.length + " \\S+ \\S+ /four-blocks\n");
        assertThat(Files.mismatch(copy, original)).isEqualTo(-1);
        try (FileSystem files = cluster.stockFileSystem()) {
            assertThat(files.getFileBlockLocations(new org.apache.hadoop.fs.Path("/four-blocks"), 0, contents.length))
                    .hasSize(4);
        }
    }
}
