package org.minihadoop.acceptance.cluster;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Whose {@code hadoop}, {@code hdfs}, {@code yarn} and {@code mapred} commands to run. Either works on either cluster. */
public enum Tools {
    OURS,
    STOCK;

    /** {@code words} is the command as a user types it: {@code hdfs dfs -ls /}. */
    public Command command(Path configuration, List<String> words) {
        Command command = switch (this) {
            case OURS -> script(words);
            case STOCK -> StockHadoop.tool(configuration, words);
        };
        return command.with("HADOOP_CONF_DIR", configuration.toString());
    }

    /** One of the project's scripts. */
    public static Command script(List<String> words) {
        List<String> line = new ArrayList<>(words);
        line.set(0, Project.script(words.get(0)).toString());
        return new Command(line);
    }
}
