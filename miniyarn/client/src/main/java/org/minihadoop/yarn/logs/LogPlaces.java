package org.minihadoop.yarn.logs;

import org.minihadoop.common.settings.Settings;

/** Where logs are found: on a NodeManager's HTTP port while their application runs, and in the DFS afterwards. */
public final class LogPlaces {
    /** The log files that take a container's output unless its command sends it elsewhere. */
    public static final String OUTPUT_FILE = "stdout";

    public static final String ERROR_FILE = "stderr";

    /** Followed by an application's id: a bundle of its logs on that node. */
    public static final String APPLICATION_ROUTE = "/logs/";

    /** Followed by a container's id: a bundle of its output in pieces, sent as they are written until it ends. */
    public static final String OUTPUT_ROUTE = "/output/";

    /** In the DFS, the name of a bundle that is still being written starts with this. */
    public static final String UNFINISHED_PREFIX = "_";

    private LogPlaces() {}

    /** What a node's bundle is called in the DFS, where a name cannot have a colon. */
    public static String bundleName(String node) {
        return node.replace(':', '_');
    }

    /** The DFS folder that has a folder for each application, with a bundle from each node. */
    public static String collectedRoot(Settings settings) {
        return settings.string("yarn.nodemanager.remote-app-log-dir", "/tmp/logs");
    }
}
