package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.acceptance.cluster.Command;
import org.minihadoop.acceptance.cluster.Outcome;

/** 1 GiB up, with three replicas, and down again, with curl. */
final class WebHdfsRow implements Row {
    private static final String FILE = Trial.FOLDER + "/gibibyte";

    @Override
    public String name() {
        return "webhdfs";
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        trial.remove(FILE);
        return List.of(
                Figure.time(
                        "webhdfs-put",
                        curl(
                                trial,
                                "CREATE",
                                "--upload-file",
                                trial.inputs().randomGibibyte().toString())),
                Figure.time("webhdfs-get", curl(trial, "OPEN", "--output", "/dev/null")));
    }

    @Override
    public void check(Trial trial) throws IOException {
        Path copy = trial.inputs().scratch("downloaded");
        curl(trial, "OPEN", "--output", copy.toString());
        trial.expect(Files.mismatch(copy, trial.inputs().randomGibibyte()) < 0, "the file comes back unchanged");
        Files.delete(copy);
    }

    private static Duration curl(Trial trial, String operation, String... transfer) throws IOException {
        String address = "http://" + trial.cluster().stockConfiguration().get("dfs.namenode.http-address")
                + "/webhdfs/v1" + FILE + "?op=" + operation + "&user.name=" + System.getProperty("user.name");
        // In two steps, as Hadoop's NameNode would otherwise let curl send it the whole file first.
        String method = operation.equals("CREATE") ? "PUT" : "GET";
        trial.settle();
        Outcome redirect = curl(List.of("--request", method, "--write-out", "%{redirect_url}", address));
        List<String> arguments = new ArrayList<>(List.of(transfer));
        arguments.add(redirect.output());
        return redirect.elapsed().plus(curl(arguments).elapsed());
    }

    private static Outcome curl(List<String> arguments) throws IOException {
        List<String> words = new ArrayList<>(List.of("curl", "--silent", "--show-error", "--fail", "--noproxy", "*"));
        words.addAll(arguments);
        return new Command(words).succeed();
    }
}
