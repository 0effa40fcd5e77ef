package org.minihadoop.yarn.client;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.minihadoop.common.lookup.Racks;
import org.minihadoop.yarn.protocol.Allocation;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerProtos;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.IdProtos;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.ResourceRequest;
import org.minihadoop.yarn.wire.AllocateRequestProto;
import org.minihadoop.yarn.wire.RegisterMasterRequestProto;

/** What a master wants and holds, and which parts of that it has yet to say to the ResourceManager. */
final class Wishes {

    private static final long NO_REQUEST_ID = 0;

    /** The rows of one priority: a count for each place. */
    private static final class Rows {
        private final Map<String, Integer> counts = new HashMap<>();
        private Resource resources = Resource.NONE;
        private boolean isUnsaid;
    }

    private final Map<Integer, Rows> rowsByPriority = new HashMap<>();
    private final List<ContainerId> unsaidReleases = new ArrayList<>();
    private final Set<ContainerId> unconfirmedReleases = new HashSet<>();
    private final Set<ContainerId> held = new HashSet<>();
    private final Set<String> blacklist = new HashSet<>();
    private Set<String> saidBlacklist = Set.of();

    void want(Demand demand) {
        Map<String, Integer> counts = new HashMap<>(demand.places());
        counts.put(ResourceRequest.ANYWHERE, demand.count());
        if (!demand.places().isEmpty()) {
            // Apache's scheduler grants on a wanted host only if its rack is wanted too.
            counts.putIfAbsent(Racks.DEFAULT_RACK, demand.count());
        }
        Rows rows = rowsByPriority.computeIfAbsent(demand.priority(), priority -> new Rows());
        rows.counts.keySet().forEach(place -> counts.putIfAbsent(place, 0));
        if (!counts.equals(rows.counts) || !demand.resources().equals(rows.resources)) {
            rows.counts.putAll(counts);
            rows.resources = demand.resources();
            rows.isUnsaid = true;
        }
    }

    void release(ContainerId id) {
        unsaidReleases.add(id);
        unconfirmedReleases.add(id);
    }

    void setBlacklist(Set<String> places) {
        blacklist.clear();
        blacklist.addAll(places);
    }

    boolean hasUnsaid() {
        for (Rows rows : rowsByPriority.values()) {
            if (rows.isUnsaid) {
                return true;
            }
        }
        return !unsaidReleases.isEmpty() || !blacklist.equals(saidBlacklist);
    }

    void sayIn(AllocateRequestProto.Builder request) {
        for (Map.Entry<Integer, Rows> entry : rowsByPriority.entrySet()) {
            if (entry.getValue().isUnsaid) {
                sayRows(entry.getKey(), entry.getValue(), request);
            }
        }
        for (ContainerId id : unsaidReleases) {
            request.addReleases(IdProtos.toProto(id));
        }
        unsaidReleases.clear();
        if (!blacklist.equals(saidBlacklist)) {
            request.setBlacklist(AllocateRequestProto.Blacklist.newBuilder()
                    .addAllAdditions(blacklist.stream()
                            .filter(place -> !saidBlacklist.contains(place))
                            .toList())
                    .addAllRemovals(saidBlacklist.stream()
                            .filter(place -> !blacklist.contains(place))
                            .toList()));
            saidBlacklist = Set.copyOf(blacklist);
        }
    }

    /** Counts grants off, as the ResourceManager has done in its own copy. */
    void hear(Allocation news) {
        for (Container container : news.granted()) {
            held.add(container.id());
            Rows rows = rowsByPriority.get(container.grant().priority());
            if (rows != null) {
                countOff(rows, ResourceRequest.ANYWHERE);
                countOff(rows, container.node().host());
            }
        }
        for (ContainerStatus status : news.ended()) {
            held.remove(status.id());
            unconfirmedReleases.remove(status.id());
        }
    }

    void sayHeldIn(RegisterMasterRequestProto.Builder request) {
        for (ContainerId id : held) {
            request.addHeld(IdProtos.toProto(id));
        }
    }

    /** A restarted ResourceManager has heard nothing. */
    void forgetWhatWasSaid() {
        rowsByPriority.values().forEach(rows -> rows.isUnsaid = true);
        unsaidReleases.clear();
        unsaidReleases.addAll(unconfirmedReleases);
        saidBlacklist = Set.of();
    }

    private static void sayRows(int priority, Rows rows, AllocateRequestProto.Builder request) {
        for (Map.Entry<String, Integer> row : rows.counts.entrySet()) {
            request.addAsks(ContainerProtos.toProto(
                    new ResourceRequest(priority, NO_REQUEST_ID, row.getKey(), rows.resources, row.getValue(), true)));
        }
        rows.isUnsaid = false;
    }

    private static void countOff(Rows rows, String place) {
        int count = rows.counts.getOrDefault(place, 0);
        if (count > 0) {
            rows.counts.put(place, count - 1);
        }
    }
}
