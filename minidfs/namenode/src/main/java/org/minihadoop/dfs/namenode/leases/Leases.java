package org.minihadoop.dfs.namenode.leases;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.dfs.namenode.namespace.Lease;

/** When each holder of open files was last heard from. A start gives every holder its full time again. */
public final class Leases {
    private static final class Holder {
        private final Set<Long> fileIds = new LinkedHashSet<>();
        private long renewedNanos;
    }

    private final LeaseLimits limits;
    private final Clock clock;
    private final Map<String, Holder> holders = new LinkedHashMap<>();
    private final Map<Long, String> holderOfFile = new HashMap<>();

    public Leases(LeaseLimits limits, Clock clock) {
        this.limits = limits;
        this.clock = clock;
    }

    /** Notes a file's lease as it is now. A change by its holder counts as a renewal. */
    public void track(long fileId, Optional<Lease> lease) {
        String before = holderOfFile.remove(fileId);
        if (before != null) {
            holders.computeIfPresent(before, (name, holder) -> {
                holder.fileIds.remove(fileId);
                return holder.fileIds.isEmpty() ? null : holder;
            });
        }
        lease.map(Lease::holder).ifPresent(name -> {
            holderOfFile.put(fileId, name);
            holders.computeIfAbsent(name, absent -> new Holder()).fileIds.add(fileId);
            renew(name);
        });
    }

    public void renew(String name) {
        Holder holder = holders.get(name);
        if (holder != null) {
            holder.renewedNanos = clock.nanos();
        }
    }

    public boolean isPastSoftLimit(String name) {
        Holder holder = holders.get(name);
        return holder == null || isSilentFor(holder, limits.soft());
    }

    public Set<Long> openFileIds() {
        return Collections.unmodifiableSet(holderOfFile.keySet());
    }

    List<Long> filesInRecovery() {
        Holder nameNode = holders.get(Lease.NAMENODE);
        return nameNode == null ? List.of() : List.copyOf(nameNode.fileIds);
    }

    List<Long> filesPastHardLimit() {
        return holders.entrySet().stream()
                .filter(holder ->
                        !holder.getKey().equals(Lease.NAMENODE) && isSilentFor(holder.getValue(), limits.hard()))
                .flatMap(holder -> holder.getValue().fileIds.stream())
                .toList();
    }

    private boolean isSilentFor(Holder holder, Duration limit) {
        return clock.nanos() - holder.renewedNanos > limit.toNanos();
    }
}
