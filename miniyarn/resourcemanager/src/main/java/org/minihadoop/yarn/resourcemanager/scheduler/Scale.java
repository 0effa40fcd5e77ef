package org.minihadoop.yarn.resourcemanager.scheduler;

import org.minihadoop.yarn.protocol.Resource;

/** Compares amounts against each other and against the cluster, by memory alone or by the dominant resource. */
final class Scale {
    private Resource cluster = Resource.NONE;
    private boolean countsCores;

    Resource cluster() {
        return cluster;
    }

    void setCluster(Resource capacity) {
        cluster = capacity;
    }

    boolean countsCores() {
        return countsCores;
    }

    void setCountsCores(boolean counts) {
        countsCores = counts;
    }

    boolean fits(Resource amount, Resource room) {
        return amount.memoryMegabytes() <= room.memoryMegabytes() && (!countsCores || amount.cores() <= room.cores());
    }

    /** Whether an amount is within a fraction of the cluster. */
    boolean fitsShare(Resource amount, double fraction) {
        return fits(amount, part(fraction));
    }

    /** A fraction of the cluster. Rounding up keeps a third of 3 GB, written as 33.33%, from being short of 1 GB. */
    Resource part(double fraction) {
        return new Resource(
                (long) Math.ceil(cluster.memoryMegabytes() * fraction), (int) Math.ceil(cluster.cores() * fraction));
    }

    /** The largest fraction of the cluster that an amount takes of any one kind. */
    double share(Resource amount) {
        double ofMemory = amount.memoryMegabytes() / (double) Math.max(1, cluster.memoryMegabytes());
        return countsCores ? Math.max(ofMemory, amount.cores() / (double) Math.max(1, cluster.cores())) : ofMemory;
    }
}
