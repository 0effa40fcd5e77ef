package org.minihadoop.testkit;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.storage.Storage;

/** Describes a {@link TestCluster} before it starts. Daemons go by names such as {@code namenode} and {@code datanode-1}. */
public final class ClusterSpec {
    private final Map<String, String> settings = new HashMap<>();
    private final Map<String, Map<String, String>> ownSettings = new HashMap<>();
    private int dataNodes = 1;
    private int nodeManagers;
    private Function<String, Storage> storage = daemon -> Storage.disk();
    private Function<String, Clock> clock = daemon -> Clock.system();

    ClusterSpec() {}

    public ClusterSpec dataNodes(int count) {
        dataNodes = count;
        return this;
    }

    /** With none, there is no ResourceManager either. */
    public ClusterSpec nodeManagers(int count) {
        nodeManagers = count;
        return this;
    }

    /** A setting for every daemon and client. */
    public ClusterSpec set(String key, String value) {
        settings.put(key, value);
        return this;
    }

    public ClusterSpec setFor(String daemon, String key, String value) {
        ownSettings.computeIfAbsent(daemon, none -> new HashMap<>()).put(key, value);
        return this;
    }

    /** Asked with a daemon's name each time that daemon starts. */
    public ClusterSpec storage(Function<String, Storage> storageOfDaemon) {
        storage = storageOfDaemon;
        return this;
    }

    public ClusterSpec clock(Function<String, Clock> clockOfDaemon) {
        clock = clockOfDaemon;
        return this;
    }

    /** Returns when every node has been taken in. */
    public TestCluster start() throws IOException {
        return TestCluster.start(this);
    }

    int dataNodeCount() {
        return dataNodes;
    }

    int nodeManagerCount() {
        return nodeManagers;
    }

    Map<String, String> sharedSettings() {
        return settings;
    }

    Map<String, String> settingsOf(String daemon) {
        return ownSettings.getOrDefault(daemon, Map.of());
    }

    Storage storageOf(String daemon) {
        return storage.apply(daemon);
    }

    Clock clockOf(String daemon) {
        return clock.apply(daemon);
    }
}
