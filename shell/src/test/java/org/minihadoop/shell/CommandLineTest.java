package org.minihadoop.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.minihadoop.common.settings.SiteFile;

class CommandLineTest {
    @TempDir
    Path conf;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hdfs dsf                       | 1   | Did you mean dfs?
            hdfs dfs -mkdri /a             | 255 | Did you mean -mkdir?
            hdfs dfs ls                    | 255 | Did you mean -ls?
            hdfs dfs -rm -skiptrash /a     | 255 | -rm: Illegal option -skiptrash. Did you mean -skipTrash?
            hdfs dfs -mv /a                | 255 | -mv: Not enough arguments: expected 2 but got 1
            hdfs dfs -D novalue -ls        | 255 | -D takes KEY=VALUE
            hdfs dfs -conf                 | 255 | -conf needs a value
            hdfs dfs -conf /no/file -ls    | 1   | /no/file: No such file or directory
            hdfs --config /no/conf dfs -ls | 1   | /no/conf does not exist
            hdfs --daemon start datanod    | 1   | is not a daemon of hdfs
            cluster start --nodes 0        | 1   | --nodes must be a whole number, from 1 to 64
            cluster start --node 2         | 1   | Did you mean --nodes?
            cluster status --dir /no/dir   | 1   | There is no cluster in /no/dir
            mapred example wordcont        | 255 | Did you mean wordcount?
            hadoop jar /no/such.jar        | 1   | /no/such.jar
            """)
    void aBadLineGetsItsCauseAndNoStackTrace(String line, int exitCode, String cause) {
        Shell.Result result = Shell.withConf(conf).run(line);

        assertThat(result.errors()).contains(cause).doesNotContain("\tat ");
        assertThat(result.exitCode()).isEqualTo(exitCode);
        assertThat(result.output()).isEmpty();
    }

    @Test
    void helpListsAGroupAndExplainsACommand() {
        Shell shell = Shell.withConf(conf);

        assertThat(shell.succeed("hadoop fs -help")).contains("-setfattr", "-D KEY=VALUE");
        assertThat(shell.succeed("hdfs dfs -help mkdir")).isEqualTo(shell.succeed("hdfs dfs -mkdir --help"));
        assertThat(shell.succeed("hdfs dfs -usage mkdir")).isEqualTo("Usage: hdfs dfs -mkdir [-p] PATH...\n");
    }

    @Test
    void anOptionBeatsAFileWhichBeatsTheSiteFiles() throws IOException {
        Files.writeString(
                conf.resolve("core-site.xml"),
                SiteFile.format(Map.of("a", "site", "b", "site", "c", "site", "all", "${a} ${b} ${c}")));
        Path extra = Files.writeString(conf.resolve("extra"), SiteFile.format(Map.of("b", "file", "c", "file")));

        assertThat(Shell.withConf(conf).succeed("hdfs getconf -Dc=x=y -conf", extra, "-confKey", "all"))
                .isEqualTo("site file x=y\n");
    }

    @Test
    void completionOffersTheCommandsOfAGroup() throws IOException {
        Path script = Files.writeString(
                conf.resolve("completion"), Shell.withConf(conf).succeed("hadoop completion"));

        Process bash = new ProcessBuilder("bash", "-c", """
                        source "$0"; COMP_LINE='hdfs dfsa' COMP_WORDS=(hdfs dfsa) COMP_CWORD=1; _complete_hdfs; echo "${COMPREPLY[@]}"
                        """, script.toString()).start();

        assertThat(bash.inputReader(UTF_8).readLine()).isEqualToIgnoringWhitespace("dfsadmin");
    }

    @Test
    void conftestNamesEachProblemWithItsLine() throws IOException {
        Files.writeString(conf.resolve("core-site.xml"), "<configuration>\n<property>\n</configuration>");
        Files.writeString(conf.resolve("hdfs-site.xml"), """
                <configuration>
                <property><name>dfs.replication</name><value>three</value></property>
                <property><name>dfs.replication</name><value>3</value></property>
                <property><name>dfs.blocksiez</name><value>1m</value></property>
                <property><name>my.own.key</name><value>anything</value></property>
                </configuration>""");

        Shell.Result result = Shell.withConf(conf).run("hadoop conftest");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.output())
                .containsSubsequence(
                        "core-site.xml:",
                        "Line 3: ",
                        "hdfs-site.xml:",
                        "Line 2: dfs.replication is 'three'",
                        "Line 3: dfs.replication is a duplicate",
                        "Did you mean dfs.blocksize?")
                .doesNotContain("my.own.key");
    }
}
