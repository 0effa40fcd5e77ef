package org.minihadoop.yarn.resourcemanager.queues;

import java.util.ArrayList;
import java.util.List;

/**
 * One queue's settings, with what it inherits already worked in. Only a queue with no children holds applications.
 *
 * @param path such as {@code root.research.batch}
 */
public record QueueConfig(String path, Shares shares, Policy policy, Access access, List<QueueConfig> children) {
    /** The order in which a queue serves applications of equal priority. */
    public enum Order {
        FIFO,
        FAIR
    }

    /** What it is guaranteed and the most that it may use, as fractions of its parent's guarantee and maximum. */
    public record Shares(double guarantee, double maximum) {}

    /**
     * How it treats its applications.
     *
     * @param masterShare the fraction of its guarantee that masters may take
     * @param userLimitFactor the multiple of its guarantee that one user may take; negative for no limit
     * @param isPreemptable whether it gives containers up when another queue is short of its guarantee
     */
    public record Policy(
            Order order,
            double masterShare,
            double userLimitFactor,
            int maximumApplications,
            int defaultPriority,
            boolean isPreemptable) {}

    /** Who may use it. A stopped queue lets its applications finish and takes no more. */
    public record Access(boolean isRunning, AccessList submitters, AccessList administrators) {
        public boolean letsSubmit(User user) {
            return submitters.admits(user) || administrators.admits(user);
        }
    }

    public String name() {
        return path.substring(path.lastIndexOf('.') + 1);
    }

    public boolean isLeaf() {
        return children.isEmpty();
    }

    /** This queue and all those under it, parents first. */
    public List<QueueConfig> flatten() {
        List<QueueConfig> all = new ArrayList<>();
        all.add(this);
        for (QueueConfig child : children) {
            all.addAll(child.flatten());
        }
        return all;
    }
}
