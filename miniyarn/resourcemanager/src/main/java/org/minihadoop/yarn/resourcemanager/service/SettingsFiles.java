package org.minihadoop.yarn.resourcemanager.service;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.minihadoop.common.lookup.HostLists;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.resourcemanager.nodes.NodesConfig;
import org.minihadoop.yarn.resourcemanager.queues.QueuePlan;

/** The files that an administrator may change while the ResourceManager runs. */
public final class SettingsFiles {
    private static final String DIRECTORY_KEY = "minihadoop.conf.dir";

    private final Settings settings;

    public SettingsFiles(Settings settings) {
        this.settings = settings;
    }

    QueuePlan readQueues() throws IOException {
        return QueuePlan.from(withFile("capacity-scheduler.xml"));
    }

    /** The lists' paths are read afresh too, so that the first node can be drained without a restart. */
    HostLists readHosts() throws IOException {
        return HostLists.read(withFile("yarn-site.xml"), NodesConfig.INCLUDE_KEY, NodesConfig.EXCLUDE_KEY);
    }

    private Settings withFile(String name) throws IOException {
        if (settings.optional(DIRECTORY_KEY).isEmpty()) {
            return settings;
        }
        Path file = settings.path(DIRECTORY_KEY, "").resolve(name);
        return Files.exists(file) ? settings.withFile(file) : settings;
    }
}
