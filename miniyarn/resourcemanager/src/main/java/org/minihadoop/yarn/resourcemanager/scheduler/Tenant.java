package org.minihadoop.yarn.resourcemanager.scheduler;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;

/** An application, as the scheduler sees it: what it holds and what it waits for. */
final class Tenant {
    final String user;
    final long sequence;
    /** Oldest first. */
    final Set<Holding> holdings = new LinkedHashSet<>();

    final Set<String> blacklist = new HashSet<>();
    /** Where its masters have failed; the next goes elsewhere if it can. */
    final Set<NodeId> failedMasterNodes = new HashSet<>();

    AttemptId attempt;
    long containersGranted;
    Queue queue;
    int priority;
    Resource used = Resource.NONE;
    /** The size of its master's container, from when that is asked for until it ends. */
    Resource master = Resource.NONE;

    @Nullable
    Reservation reservation;
    /** Its dominant share when it last took its place in its queue's order. */
    double share;

    long lastRoundPassedOver;

    private final Backlog backlog;
    private final Map<Ask.Key, Ask> asks = new HashMap<>();
    private final NavigableMap<Ask.Key, Ask> pending = new TreeMap<>();

    Tenant(Admission admission, long sequence, Queue queue, Backlog backlog) {
        this.attempt = admission.attempt();
        this.user = admission.user();
        this.priority = admission.priority();
        this.sequence = sequence;
        this.queue = queue;
        this.backlog = backlog;
    }

    /** The asks with containers still to grant, most urgent first. */
    Collection<Ask> pending() {
        return pending.values();
    }

    Ask ask(Ask.Key key) {
        return asks.computeIfAbsent(key, Ask::new);
    }

    void setCount(Ask ask, Resource size, int count) {
        if (ask.count > 0 != count > 0 || !size.equals(ask.size)) {
            if (ask.count > 0) {
                backlog.remove(ask.size);
                pending.remove(ask.key);
            }
            if (count > 0) {
                backlog.add(size);
                pending.put(ask.key, ask);
            }
        }
        ask.size = size;
        ask.count = count;
        if (count == 0 && !ask.hasPlaces()) {
            asks.remove(ask.key);
        }
    }

    void dropAsks() {
        for (Ask ask : List.copyOf(pending.values())) {
            setCount(ask, ask.size, 0);
        }
        asks.clear();
        blacklist.clear();
    }

    /** Whether an ask of this application may be granted on a node at all, room and patience aside. */
    boolean accepts(Ask ask, Node node) {
        return !hasBlacklisted(node) && ask.localityOf(node) != null;
    }

    boolean hasBlacklisted(Node node) {
        return !blacklist.isEmpty() && (blacklist.contains(node.id.host()) || blacklist.contains(node.rack));
    }
}
