package org.minihadoop.shell.mapred;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.shell.Shell;
import org.minihadoop.testkit.TestCluster;

class DistcpTest {
    private static TestCluster cluster;
    private static FileSystem files;
    private static Shell shell;

    @BeforeAll
    static void startCluster() throws IOException {
        cluster = TestCluster.builder().set("mapreduce.framework.name", "local").start();
        files = cluster.fileSystem();
        shell = Shell.withConf(cluster.configurationDirectory());
    }

    @AfterAll
    static void stopCluster() throws IOException {
        cluster.close();
    }

    @Test
    void aTreeBecomesAMissingTargetAndGoesInsideOneThatExists() throws IOException {
        write("/plain/source/deep/a b", "text");
        write("/plain/source/empty", "");

        shell.succeed("hadoop distcp /plain/source /plain/target");
        shell.succeed("hadoop distcp /plain/source /plain/target");

        assertThat(files.list(FsPath.parse("/plain/target")))
                .extracting(FileStatus::name)
                .containsExactly("deep", "empty", "source");
        assertThat(read("/plain/target/source/deep/a b")).isEqualTo("text");
    }

    @Test
    void updateCopiesOnlyWhatDiffersAndDeleteRemovesTheRest() throws IOException {
        write("/update/source/same", "same");
        write("/update/source/changed", "new");
        write("/update/target/same", "same");
        write("/update/target/changed", "old");
        write("/update/target/extra/file", "");

        Shell.Result result = shell.run("hadoop distcp -update -delete /update/source /update/target");

        assertThat(result.errors()).contains("Files Copied=1", "Files Skipped=1");
        assertThat(read("/update/target/changed")).isEqualTo("new");
        assertThat(files.list(FsPath.parse("/update/target")))
                .extracting(FileStatus::name)
                .containsExactly("changed", "same");
    }

    @Test
    void ownersModesAndTimesArePreservedIfAsked() throws IOException {
        write("/kept/source/file", "text");
        shell.succeed("hdfs dfs -chown -R ada:staff /kept/source");
        shell.succeed("hdfs dfs -chmod -R 750 /kept/source");
        files.setTimes(FsPath.parse("/kept/source"), 1000, -1);

        shell.succeed("hadoop distcp -pugpt /kept/source /kept/target");

        for (String name : new String[] {"", "/file"}) {
            assertThat(files.status(FsPath.parse("/kept/target" + name)))
                    .usingRecursiveComparison()
                    .comparingOnlyFields("owner", "group", "mode", "modifiedMillis")
                    .isEqualTo(files.status(FsPath.parse("/kept/source" + name)));
        }
    }

    @Test
    void aFileGoesToTheLocalDiskAndBack(@TempDir Path local) throws IOException {
        write("/round/file", "text");

        shell.succeed("hadoop distcp /round/file", "file://" + local + "/copy");
        shell.succeed("hadoop distcp -overwrite", "file://" + local, "/round/back");

        assertThat(files.list(FsPath.parse("/round/back")))
                .extracting(FileStatus::name)
                .containsExactly("copy");
        assertThat(read("/round/back/copy")).isEqualTo("text");
    }

    @Test
    void aCopyThatCouldHarmItsSourceOrIsAmbiguousIsRefused() throws IOException {
        write("/refused/one/file", "1");
        write("/refused/two/file", "2");

        assertThat(shell.run("hadoop distcp -update -delete /refused/one /refused")
                        .errors())
                .contains("one lies inside the other");
        assertThat(shell.run("hadoop distcp -update /refused/one /refused/two /both")
                        .errors())
                .contains("would both be copied");
        assertThat(shell.run("hadoop distcp -pa /refused/one /acls").errors()).contains("-pa is not supported");
        assertThat(shell.run("hadoop distcp -atomic /refused/one /atomic").errors())
                .contains("-atomic");
    }

    @Test
    void aSourceIsRecognisedUnderAnotherName(@TempDir Path local) throws IOException {
        write("/alias/inner/file", "1");
        String byHostName = cluster.settings().string("fs.defaultFS", "").replace("127.0.0.1", "localhost");
        Path real = Files.createDirectories(local.resolve("real/inner"));
        Path link = Files.createSymbolicLink(local.resolve("link"), real.getParent());

        assertThat(shell.run("hadoop distcp -update -delete /alias/inner", byHostName + "/alias")
                        .errors())
                .contains("one lies inside the other");
        assertThat(shell.run("hadoop distcp -update -delete", "file://" + real, "file://" + link)
                        .errors())
                .contains("one lies inside the other");
    }

    private static void write(String path, String text) throws IOException {
        files.write(FsPath.parse(path), text.getBytes(UTF_8));
    }

    private static String read(String path) throws IOException {
        return new String(files.readAllBytes(FsPath.parse(path)), UTF_8);
    }
}
