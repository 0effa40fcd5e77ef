package org.minihadoop.yarn.resourcemanager.scheduler;

/** The state that the parts of the scheduler share. */
record Cluster(
        Scale scale, Nodes nodes, Ledger ledger, Backlog backlog, Reservations reservations, MasterGate masters) {
    static Cluster empty(long epoch) {
        Scale scale = new Scale();
        Nodes nodes = new Nodes(scale);
        return new Cluster(
                scale,
                nodes,
                new Ledger(nodes, epoch),
                new Backlog(),
                new Reservations(nodes, scale),
                new MasterGate(nodes, scale));
    }
}
