package org.minihadoop.yarn.resourcemanager.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.yarn.resourcemanager.queues.QueueConfig;
import org.minihadoop.yarn.resourcemanager.queues.QueuePlan;

/** The queues of one {@link QueuePlan}, by path. */
final class QueueTree {
    private final QueuePlan plan;
    private final Queue root;
    private final Map<String, Queue> byPath = new LinkedHashMap<>();

    QueueTree(QueuePlan plan, Scale scale) {
        this.plan = plan;
        this.root = new Queue(plan.root(), null, scale);
        for (Queue queue : root.flatten()) {
            byPath.put(queue.config.path(), queue);
        }
    }

    QueuePlan plan() {
        return plan;
    }

    Queue root() {
        return root;
    }

    Queue get(String path) {
        return requireNonNull(byPath.get(path));
    }

    /** Refuses a plan that has no place for some application. */
    void requireBusyLeavesIn(QueuePlan next) throws ClusterException {
        for (Queue queue : byPath.values()) {
            String path = queue.config.path();
            if (queue.applications > 0
                    && next.find(path).filter(QueueConfig::isLeaf).isEmpty()) {
                throw new ClusterException(
                        ErrorCode.FAILED,
                        "The queue " + path
                                + " has applications, so it cannot be removed or given queues of its own."
                                + " Set its state to STOPPED and let them finish first.");
            }
        }
    }
}
