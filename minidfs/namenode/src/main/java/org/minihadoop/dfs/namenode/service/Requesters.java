package org.minihadoop.dfs.namenode.service;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.net.InetAddress;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.lookup.Groups;
import org.minihadoop.common.lookup.Racks;
import org.minihadoop.common.rpc.CallId;
import org.minihadoop.common.security.Principal;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.namenode.access.Requester;
import org.minihadoop.dfs.namenode.access.User;
import org.minihadoop.dfs.protocol.DataNodeId;

/** Finds out callers' groups and racks, which may run a program, and remembers them for some minutes. */
public final class Requesters {
    private static final Duration LIFETIME = Duration.ofMinutes(5);
    private static final int MAX_REMEMBERED = 10_000;

    private record Known<V>(CompletableFuture<V> value, long untilMillis) {}

    private final Groups groups;
    private final Racks racks;
    private final boolean checksPermissions;
    private final String superuserGroup;
    private final Executor lookups;
    private final Clock clock;
    private final Map<String, Known<User>> users = new ConcurrentHashMap<>();
    private final Map<String, Known<String>> racksByAddress = new ConcurrentHashMap<>();

    public Requesters(Settings settings, Executor lookups, Clock clock) {
        this.groups = Groups.from(settings);
        this.racks = Racks.from(settings);
        this.checksPermissions = settings.bool("dfs.permissions.enabled", true);
        this.superuserGroup = superuserGroup(settings);
        this.lookups = lookups;
        this.clock = clock;
    }

    public static String superuserGroup(Settings settings) {
        return settings.string("dfs.permissions.superusergroup", "supergroup");
    }

    /** A rack only orders replicas, so no call waits to learn it. */
    public CompletableFuture<Requester> of(Principal principal, InetAddress address, CallId callId) {
        String ip = address.getHostAddress();
        CompletableFuture<String> pending = remembered(racksByAddress, ip, () -> racks.rackOf(ip));
        Optional<String> rack = pending.isDone() && !pending.isCompletedExceptionally()
                ? Optional.of(pending.join())
                : Optional.empty();
        return userOf(principal).thenApply(user -> new Requester(user, ip, rack, callId));
    }

    /** A port is tried last, for a machine that runs several nodes. */
    public CompletableFuture<String> rackOf(DataNodeId node) {
        return Futures.supply(lookups, () -> {
            for (String name : new LinkedHashSet<>(List.of(node.ipAddress(), node.hostName(), node.name()))) {
                String rack = racks.rackOf(name);
                if (!rack.equals(Racks.DEFAULT_RACK)) {
                    return rack;
                }
            }
            return Racks.DEFAULT_RACK;
        });
    }

    private CompletableFuture<User> userOf(Principal principal) {
        String name = principal.user();
        if (principal.isClusterOwner() || !checksPermissions) {
            return completedFuture(new User(name, List.of(), true));
        }
        return remembered(users, name, () -> {
            List<String> memberships = groups.of(name);
            return new User(name, memberships, memberships.contains(superuserGroup));
        });
    }

    private <V> CompletableFuture<V> remembered(Map<String, Known<V>> cache, String key, Futures.Work<V> lookup) {
        long now = clock.millis();
        Known<V> known = cache.get(key);
        if (known == null || now > known.untilMillis()) {
            if (cache.size() >= MAX_REMEMBERED) {
                cache.clear();
            }
            known = new Known<>(Futures.supply(lookups, lookup), now + LIFETIME.toMillis());
            cache.put(key, known);
        }
        return known.value();
    }
}
