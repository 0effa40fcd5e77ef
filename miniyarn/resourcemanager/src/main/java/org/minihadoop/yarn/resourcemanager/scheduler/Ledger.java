package org.minihadoop.yarn.resourcemanager.scheduler;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.Resource;

/** Which containers exist, kept in step with the totals of their nodes, applications and queues. */
final class Ledger {
    private final Nodes nodes;
    private final long epoch;
    private final Map<ContainerId, Holding> holdings = new HashMap<>();

    Ledger(Nodes nodes, long epoch) {
        this.nodes = nodes;
        this.epoch = epoch;
    }

    /** Grants one container of an ask. */
    Grant grant(Tenant tenant, Ask ask, Node node) {
        ContainerId id = ContainerId.of(tenant.attempt, epoch, ++tenant.containersGranted);
        Grant grant = new Grant(id, node.id, ask.size, ask.key.priority(), ask.key.requestId(), ask.key.isMaster());
        ask.countOffPlacesOf(node);
        tenant.setCount(ask, ask.size, ask.count - 1);
        add(new Holding(grant, tenant, node));
        return grant;
    }

    void add(Holding holding) {
        holdings.put(holding.grant.id(), holding);
        holding.node.holdings.add(holding);
        holding.tenant.holdings.add(holding);
        charge(holding, holding.size());
    }

    @Nullable
    Holding remove(ContainerId id) {
        Holding holding = holdings.remove(id);
        if (holding != null) {
            holding.node.holdings.remove(holding);
            holding.tenant.holdings.remove(holding);
            charge(holding, Resource.NONE.minus(holding.size()));
        }
        return holding;
    }

    private void charge(Holding holding, Resource amount) {
        Node node = holding.node;
        nodes.setFree(node, node.free.minus(amount));
        if (holding.grant.isMaster()) {
            node.heldByMasters = node.heldByMasters.plus(amount);
        }
        Tenant tenant = holding.tenant;
        tenant.queue.unline(tenant);
        tenant.used = tenant.used.plus(amount);
        tenant.queue.line(tenant);
        tenant.queue.addUsed(tenant.user, amount);
    }
}
