package org.minihadoop.yarn.heartbeat;

import java.util.List;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.Utilization;

/** The latest measurement of a node's containers, and of its machine's network. */
public record NodeUsage(List<ContainerUsage> containers, long receivedBytesPerSecond, long sentBytesPerSecond) {
    public static final NodeUsage NONE = new NodeUsage(List.of(), 0, 0);

    /** What one container's processes use, and the size of its working directory and logs. */
    public record ContainerUsage(ContainerId id, Utilization utilization, long diskBytes) {}

    public Utilization total() {
        int memoryMegabytes = 0;
        float cores = 0;
        for (ContainerUsage container : containers) {
            memoryMegabytes += container.utilization().memoryMegabytes();
            cores += container.utilization().cores();
        }
        return new Utilization(memoryMegabytes, cores);
    }
}
