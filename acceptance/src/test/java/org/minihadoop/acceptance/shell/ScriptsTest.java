package org.minihadoop.acceptance.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.acceptance.SharedClusters;
import org.minihadoop.acceptance.cluster.Command;
import org.minihadoop.acceptance.cluster.Outcome;
import org.minihadoop.acceptance.cluster.Project;

/** What only a real process can show: links, locales, pipes, signals and the cache. */
class ScriptsTest {
    @TempDir
    Path directory;

    @Test
    void aScriptRunsThroughALinkFromAnyFolderAndSaysNothingMore() throws IOException {
        Path link = Files.createSymbolicLink(directory.resolve("my hadoop"), Project.script("hadoop"));
        new Command(List.of(link.toString(), "version")).succeed();

        Outcome version = new Command(List.of("bash", "my hadoop", "version"))
                .in(directory)
                .succeed();

        assertThat(version.output()).startsWith("MiniHadoop ");
        assertThat(version.errors()).isEmpty();
    }

    @Test
    void namesInAnyScriptSurviveTheCLocale() throws IOException {
        Outcome outcome = bash("""
                name=$(printf '\\346\\227\\245 a+b%%20=c'); echo text >"$name:1"
                "$0" dfs -mkdir -p "/scripts/$name" && "$0" dfs -put "$name:1" "/scripts/$name/f" && "$0" dfs -ls -C "/scripts/$name"
                """).with("LC_ALL", "C").succeed();

        assertThat(outcome.output()).isEqualTo("/scripts/日 a+b%20=c/f\n");
    }

    @Test
    void aClosedPipeIsQuiet() throws IOException {
        Outcome outcome = bash("seq 1000000 | \"$0\" dfs -put - /piped && \"$0\" dfs -cat /piped | head -1")
                .succeed();

        assertThat(outcome.output()).isEqualTo("1\n");
        assertThat(outcome.errors()).isEmpty();
    }

    @Test
    void anInterruptedPutLeavesTheOldFileAndNoOther() throws IOException {
        Outcome outcome = bash("""
                "$0" dfs -mkdir /interrupted && echo old | "$0" dfs -put - /interrupted/file && mkfifo slow || exit
                "$0" dfs -put -f - /interrupted/file <slow &
                exec 3>slow
                seq 1000000 >&3
                kill $! && wait $!
                "$0" dfs -ls -C /interrupted && "$0" dfs -cat /interrupted/file
                """).succeed();

        assertThat(outcome.output()).isEqualTo("/interrupted/file\nold\n");
    }

    @Test
    void commandsThatFindTheCacheEmptyTogetherAllGiveCleanOutput() throws IOException {
        Outcome outcome = bash("for i in 1 2 3; do \"$0\" getconf -confKey dfs.replication & done; wait")
                .with("MINIHADOOP_CACHE_DIR", directory.resolve("a cache").toString())
                .with("MINIHADOOP_CLASS_SHARING", "off")
                .succeed();

        assertThat(outcome.output()).isEqualTo("3\n3\n3\n");
        assertThat(outcome.errors()).isEmpty();
    }

    @Test
    void ourClassesComeFromTheArchive() throws IOException {
        Outcome outcome = bash("\"$0\" dfs -ls /")
                .with("HADOOP_OPTS", "-Xlog:class+load:stdout")
                .succeed();

        assertThat(outcome.output()).contains("org.minihadoop.shell.Main source: shared objects file");
    }

    @Test
    void aDaemonStartsInTheBackgroundBeforeItsMasterAndStops() throws IOException {
        Outcome outcome =
                bash("""
                export HADOOP_CONF_DIR=$PWD HADOOP_PID_DIR=$PWD HADOOP_LOG_DIR=$PWD
                "$0" namenode -Dhadoop.tmp.dir=data -format >/dev/null
                "$0" --daemon status datanode; echo $?
                "$0" --daemon start datanode -Dhadoop.tmp.dir=data -fs "hdfs://127.0.0.1:$UNUSED_PORT" \\
                  -Ddfs.datanode.{,ipc.,http.}address=127.0.0.1:0; echo $?
                "$0" --daemon status datanode; echo $?
                "$0" --daemon start datanode; echo $?
                "$0" --daemon stop datanode; "$0" --daemon status datanode; echo $?
                """).with("UNUSED_PORT", Integer.toString(unusedPort())).succeed();

        assertThat(outcome.output().lines()).as(outcome.errors()).containsExactly("3", "0", "0", "1", "3");
    }

    private static int unusedPort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** {@code $0} is the hdfs script. */
    private Command bash(String script) throws IOException {
        return new Command(List.of("bash", "-c", script, Project.script("hdfs").toString()))
                .with(
                        "HADOOP_CONF_DIR",
                        SharedClusters.ours().configurationDirectory().toString())
                .in(directory);
    }
}
