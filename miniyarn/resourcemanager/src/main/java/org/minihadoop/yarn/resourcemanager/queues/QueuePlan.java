package org.minihadoop.yarn.resourcemanager.queues;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;

/**
 * All that capacity-scheduler.xml says.
 *
 * @param countsCores whether virtual cores limit what is granted, as memory always does
 */
public record QueuePlan(QueueConfig root, boolean countsCores) {
    /** Reads Hadoop's {@code yarn.scheduler.capacity} keys. With none, one queue shares the cluster fairly. */
    public static QueuePlan from(Settings settings) {
        return new QueuePlanReader(settings).read();
    }

    /** Whether any queue's access depends on a user's groups. */
    public boolean namesGroups() {
        for (QueueConfig queue : root.flatten()) {
            if (!queue.access().submitters().groups().isEmpty()
                    || !queue.access().administrators().groups().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** A queue by its path, or by its last name if no other queue has that. */
    public Optional<QueueConfig> find(String name) {
        List<QueueConfig> namesakes = new ArrayList<>();
        for (QueueConfig queue : root.flatten()) {
            if (queue.path().equals(name)) {
                return Optional.of(queue);
            }
            if (queue.name().equals(name)) {
                namesakes.add(queue);
            }
        }
        return namesakes.size() == 1 ? Optional.of(namesakes.get(0)) : Optional.empty();
    }

    /** The queue of this name, if it can hold applications. */
    public QueueConfig leaf(String name) throws ClusterException {
        Optional<QueueConfig> queue = find(name);
        if (queue.isEmpty() || !queue.get().isLeaf()) {
            String leaves = root.flatten().stream()
                    .filter(QueueConfig::isLeaf)
                    .map(QueueConfig::path)
                    .collect(Collectors.joining(", "));
            throw new ClusterException(
                    ErrorCode.APPLICATION_REFUSED,
                    "There is no queue '" + name + "' that takes applications. Choose one of: " + leaves + ".");
        }
        return queue.get();
    }
}
