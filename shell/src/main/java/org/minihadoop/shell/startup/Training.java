package org.minihadoop.shell.startup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.shell.Main;
import org.minihadoop.shell.command.Console;
import org.minihadoop.shell.command.ExitHook;
import org.minihadoop.shell.command.Session;

/** A short life of a small cluster, run only so that its JVMs list the classes that they load. */
public final class Training {
    private final Path directory;
    private final Session session;

    private Training(Path directory) {
        this.directory = directory;
        session = Session.of(Console.system(), System.getenv())
                .withVariable(
                        Session.CONF_VARIABLE, directory.resolve("cluster/conf").toString());
    }

    public static void main(String[] arguments) throws IOException {
        Training training = new Training(Path.of(arguments[0]));
        ExitHook stopping = new ExitHook(() -> training.cluster("stop"));
        try (stopping) {
            try {
                training.exercise();
            } finally {
                training.cluster("stop");
            }
        }
        System.exit(0);
    }

    private void exercise() throws IOException {
        if (cluster("start --free-ports --nodes 2") != 0) {
            throw new IOException("The cluster did not start.");
        }
        Path text = Files.writeString(directory.resolve("words"), "to be or not to be\n".repeat(10_000));
        run("hdfs dfs -put", text.toString(), "/words");
        run("hdfs dfs -get /words", directory.resolve("copy").toString());
        // A command that fails has loaded most of its classes all the same.
        """
        mapred example wordcount /words /counts
        mapred example teragen 1000 /rows
        mapred example terasort -Dmapreduce.job.ubertask.enable=false -Dmapreduce.job.reduces=2 /rows /sorted
        mapred streaming -input /counts -output /streamed -mapper cat -reducer cat
        hdfs dfs -mkdir -p /a/b
        hdfs dfs -cp /counts /a/b
        hdfs dfs -ls /
        hdfs dfs -ls -R /
        hdfs dfs -test -e /a
        hdfs dfs -cat /counts/part-*
        hdfs dfs -du -h /
        hdfs dfs -mv /words /a
        hdfs dfs -rm -r /a
        hdfs dfs -ls /missing
        hdfs dfsadmin -report
        yarn application -list -appStates ALL
        hadoop version
        """.lines().forEach(this::run);
        cluster("status");
    }

    private int cluster(String words) {
        return run("cluster " + words, "--dir", directory.resolve("cluster").toString());
    }

    private int run(String words, String... more) {
        List<String> line = new ArrayList<>(List.of(words.split(" ", -1)));
        line.addAll(List.of(more));
        return Main.run(line, session);
    }
}
