package org.minihadoop.mapreduce.engine.container;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.security.Identity;
import org.minihadoop.mapreduce.engine.control.WorkerId;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.shuffle.ShuffleProtocol;

/**
 * What a NodeManager tells a master or worker about where it runs.
 *
 * @param shufflePort 0 in a job that has no reduces
 */
public record ContainerEnvironment(
        ContainerId id, NodeId node, int shufflePort, List<Path> localDirectories, Identity identity) {

    /** Also makes the temporary directory that the container's command line names. */
    public static ContainerEnvironment ofThisProcess() throws IOException {
        ContainerId id = ContainerId.parse(variable("CONTAINER_ID"));
        Files.createDirectories(Path.of(System.getProperty("java.io.tmpdir")));
        List<Path> localDirectories = new ArrayList<>();
        for (String directory : variable("LOCAL_DIRS").split(",", -1)) {
            localDirectories.add(Path.of(directory));
        }
        String shuffle = System.getenv("NM_AUX_SERVICE_" + ShuffleProtocol.SERVICE_NAME);
        return new ContainerEnvironment(
                id,
                new NodeId(variable("NM_HOST"), Integer.parseInt(variable("NM_PORT"))),
                shuffle == null
                        ? 0
                        : ShuffleProtocol.portIn(Map.of(
                                ShuffleProtocol.SERVICE_NAME,
                                Base64.getMimeDecoder().decode(shuffle))),
                localDirectories,
                Identity.current());
    }

    public JobId job() {
        return new JobId(id.application());
    }

    public WorkerId worker() {
        return new WorkerId(id.toString());
    }

    private static String variable(String name) {
        String value = System.getenv(name);
        if (value == null) {
            throw new BadInputException(name + " is not set. This program runs only in a job's container.");
        }
        return value;
    }
}
