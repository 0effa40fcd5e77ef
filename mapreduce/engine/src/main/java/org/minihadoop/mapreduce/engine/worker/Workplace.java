package org.minihadoop.mapreduce.engine.worker;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.minihadoop.mapreduce.engine.container.ContainerEnvironment;
import org.minihadoop.mapreduce.engine.control.WorkerId;
import org.minihadoop.mapreduce.engine.fetch.OwnNode;
import org.minihadoop.mapreduce.engine.order.Attachment;
import org.minihadoop.mapreduce.engine.order.JobOrder;
import org.minihadoop.mapreduce.engine.order.JobSecret;
import org.minihadoop.yarn.shuffle.ShuffleSecret;

/**
 * What one worker has to work with.
 *
 * @param memoryBytes how much of the heap it may count on
 */
public record Workplace(
        WorkerId worker,
        OwnNode node,
        Path scratchDirectory,
        long memoryBytes,
        List<Path> userJars,
        Supplier<ShuffleSecret> shuffleSecret) {

    /** That of the one worker in a container. */
    public static Workplace in(ContainerEnvironment container, JobOrder job, JobSecret secret) {
        List<Path> userJars = new ArrayList<>();
        for (String name : job.namesOf(Attachment.Kind.USER_JAR)) {
            userJars.add(Path.of(name));
        }
        return new Workplace(
                container.worker(),
                new OwnNode(container.node(), container.shufflePort(), container.localDirectories()),
                Path.of(System.getProperty("java.io.tmpdir")),
                Runtime.getRuntime().maxMemory(),
                userJars,
                secret::forShuffle);
    }
}
