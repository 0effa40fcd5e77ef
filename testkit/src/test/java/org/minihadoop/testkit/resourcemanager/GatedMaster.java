package org.minihadoop.testkit.resourcemanager;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.client.Demand;
import org.minihadoop.yarn.client.MasterClient;
import org.minihadoop.yarn.protocol.Allocation;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.FinalStatus;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.protocol.MasterAddress;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.Verdict;

/** A master whose tasks each note their start in a folder, and then wait there for a file named "open". */
public final class GatedMaster {
    static final int TASKS = 3;

    private static final Resource SIZE = new Resource(128, 1);

    private GatedMaster() {}

    public static void main(String[] arguments) throws IOException {
        Settings settings = Settings.load(Path.of(System.getenv("HADOOP_CONF_DIR")));
        LaunchContext task = LaunchContext.of(
                "cd '" + arguments[0] + "' && touch $CONTAINER_ID && until [ -e open ]; do sleep 0.02; done");
        try (MasterClient master = MasterClient.of(settings, Identity.current().credentials())) {
            master.register(new MasterAddress(
                    "localhost", -1, "pid:" + ProcessHandle.current().pid()));
            Set<ContainerId> running = new HashSet<>();
            for (int left = TASKS; left > 0; ) {
                master.want(Demand.anywhere(0, SIZE, left - running.size()));
                Allocation news = master.awaitNews(Duration.ofMinutes(1));
                for (Container container : news.granted()) {
                    running.add(container.id());
                    master.nodes().start(container, task);
                }
                for (ContainerStatus status : news.ended()) {
                    if (running.remove(status.id()) && status.exitStatus() == ExitStatus.SUCCESS) {
                        left--;
                    }
                }
            }
            master.finish(new Verdict(FinalStatus.SUCCEEDED, "", ""));
        }
    }
}
