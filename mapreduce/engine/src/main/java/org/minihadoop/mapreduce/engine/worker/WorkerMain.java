package org.minihadoop.mapreduce.engine.worker;

import java.io.IOException;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.container.ContainerEnvironment;
import org.minihadoop.mapreduce.engine.container.ContainerProcess;
import org.minihadoop.mapreduce.engine.order.JobOrder;
import org.minihadoop.mapreduce.engine.order.JobSecret;
import org.minihadoop.mapreduce.engine.protocol.WorkerProtocol;

/** The process in a worker's container. Its argument is its master's address. */
public final class WorkerMain {
    private WorkerMain() {}

    public static void main(String[] args) {
        ContainerProcess.run(() -> work(ContainerEnvironment.ofThisProcess(), args[0]));
    }

    private static void work(ContainerEnvironment container, String masterAddress) throws IOException {
        JobSecret secret = JobSecret.in(container.identity().credentials());
        WorkerProtocol master = new WorkerProtocol(
                container.job(), Addresses.parse(masterAddress).orElseThrow(), secret);
        JobOrder job = master.describeJob();
        FileSystems fileSystems = new FileSystems(job.settings(), container.identity());
        new WorkerLoop(job, Workplace.in(container, job, secret), master, fileSystems)
                .run(() -> ContainerProcess.exit(0));
    }
}
