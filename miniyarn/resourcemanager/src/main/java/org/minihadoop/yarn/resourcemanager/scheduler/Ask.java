package org.minihadoop.yarn.resourcemanager.scheduler;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.ResourceRequest;

/** An application's wish for containers of one kind: how many, how large, and where. */
final class Ask {
    /** Lower priorities come first, and the master before any of them. */
    record Key(boolean isMaster, int priority, long requestId) implements Comparable<Key> {
        static final Key MASTER = new Key(true, 0, -1);

        @Override
        public int compareTo(Key other) {
            if (isMaster != other.isMaster) {
                return isMaster ? -1 : 1;
            }
            return priority != other.priority
                    ? Integer.compare(priority, other.priority)
                    : Long.compare(requestId, other.requestId);
        }
    }

    final Key key;
    final Map<String, Integer> hosts = new HashMap<>();
    final Map<String, Integer> racks = new HashMap<>();
    /** The racks, or "anywhere", at whose level nothing may be granted. */
    final Set<String> strictPlaces = new HashSet<>();

    Resource size = Resource.NONE;
    int count;
    long waitingSinceNanos;
    /** How many reservations have run out of time since its last grant, and when it may make the next. */
    int lapsedReservations;

    long mayReserveFromNanos = Long.MIN_VALUE;

    Ask(Key key) {
        this.key = key;
    }

    /** Takes in a host's or a rack's count, and any row's strictness. */
    void setPlace(ResourceRequest row) {
        String place = row.place();
        boolean isAnywhere = place.equals(ResourceRequest.ANYWHERE);
        boolean isRack = ResourceRequest.isRack(place);
        if (!isAnywhere) {
            Map<String, Integer> counts = isRack ? racks : hosts;
            if (row.count() > 0) {
                counts.put(place, row.count());
            } else {
                counts.remove(place);
            }
        }
        if ((isAnywhere || isRack) && !row.relaxLocality() && row.count() > 0) {
            strictPlaces.add(place);
        } else {
            strictPlaces.remove(place);
        }
    }

    void countOffPlacesOf(Node node) {
        hosts.computeIfPresent(node.id.host(), Ask::oneFewer);
        racks.computeIfPresent(node.rack, Ask::oneFewer);
    }

    boolean hasPlaces() {
        return !hosts.isEmpty() || !racks.isEmpty();
    }

    /** The best level at which a node answers this ask; null if strict locality rules the node out. */
    @Nullable
    Locality localityOf(Node node) {
        if (hosts.containsKey(node.id.host())) {
            return Locality.HOST;
        }
        if (strictPlaces.contains(node.rack)) {
            return null;
        }
        if (racks.containsKey(node.rack)) {
            return Locality.RACK;
        }
        return strictPlaces.contains(ResourceRequest.ANYWHERE) ? null : Locality.ANYWHERE;
    }

    private static @Nullable Integer oneFewer(String place, Integer count) {
        return count > 1 ? count - 1 : null;
    }
}
