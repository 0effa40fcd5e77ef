package org.minihadoop.yarn.resourcemanager.scheduler;

import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.yarn.protocol.Resource;

/** Rounds requested sizes, and refuses at once one that no node could ever hold. */
final class ContainerSizes {
    private final SchedulerConfig config;
    private final Scale scale;
    private Resource largestNode = Resource.NONE;
    private boolean awaitsNodes;

    ContainerSizes(SchedulerConfig config, Scale scale) {
        this.config = config;
        this.scale = scale;
    }

    /** A node that has left still counts, since it may come back. */
    void noteNode(Resource capacity) {
        largestNode = largestNode.max(capacity);
    }

    void setAwaitsNodes(boolean awaits) {
        awaitsNodes = awaits;
    }

    Resource maximum() {
        if (awaitsNodes || largestNode.equals(Resource.NONE)) {
            return config.largest();
        }
        return config.largest()
                .min(new Resource(
                        largestNode.memoryMegabytes(), scale.countsCores() ? largestNode.cores() : Integer.MAX_VALUE));
    }

    Resource normalize(Resource size) throws ClusterException {
        Resource maximum = maximum();
        if (size.memoryMegabytes() < 0 || size.cores() < 0) {
            throw refusal(size, "neither amount may be negative.");
        }
        if (size.memoryMegabytes() > maximum.memoryMegabytes()) {
            boolean isConfigured = maximum.memoryMegabytes() == config.largest().memoryMegabytes();
            throw tooLarge(
                    size,
                    maximum.memoryMegabytes() + " MB",
                    isConfigured ? SchedulerConfig.LARGEST_MEMORY_KEY : "yarn.nodemanager.resource.memory-mb");
        }
        if (size.cores() > maximum.cores()) {
            boolean isConfigured = maximum.cores() == config.largest().cores();
            throw tooLarge(
                    size,
                    maximum.cores() + " cores",
                    isConfigured ? SchedulerConfig.LARGEST_CORES_KEY : "yarn.nodemanager.resource.cpu-vcores");
        }
        long steps = Math.max(1, (size.memoryMegabytes() + config.stepMegabytes() - 1) / config.stepMegabytes());
        return new Resource(steps * config.stepMegabytes(), Math.max(1, size.cores())).min(maximum);
    }

    private static ClusterException tooLarge(Resource size, String most, String key) {
        return refusal(
                size, "the largest that this cluster can grant has " + most + ". Ask for less, or raise " + key + ".");
    }

    private static ClusterException refusal(Resource size, String why) {
        return new ClusterException(
                ErrorCode.INVALID_RESOURCE_REQUEST, "Cannot grant a container of " + size + ": " + why);
    }
}
