package org.minihadoop.yarn.protocol;

import java.net.InetSocketAddress;
import org.minihadoop.common.settings.Settings;

/** The names under which YARN's protocols are served, and the settings that say where. */
public final class YarnProtocols {
    public static final String CLIENT = "org.apache.hadoop.yarn.api.ApplicationClientProtocolPB";
    public static final String MASTER = "org.apache.hadoop.yarn.api.ApplicationMasterProtocolPB";
    public static final String CONTAINERS = "org.apache.hadoop.yarn.api.ContainerManagementProtocolPB";
    public static final String ADMIN = "org.apache.hadoop.yarn.server.api.ResourceManagerAdministrationProtocolPB";

    private YarnProtocols() {}

    /** The ResourceManager's ports. */
    public enum Port {
        CLIENT("yarn.resourcemanager.address", 8032),
        SCHEDULER("yarn.resourcemanager.scheduler.address", 8030),
        TRACKER("yarn.resourcemanager.resource-tracker.address", 8031),
        ADMIN("yarn.resourcemanager.admin.address", 8033),
        WEB("yarn.resourcemanager.webapp.address", 8088);

        private final String key;
        private final int defaultNumber;

        Port(String key, int defaultNumber) {
            this.key = key;
            this.defaultNumber = defaultNumber;
        }

        public String key() {
            return key;
        }

        public InetSocketAddress address(Settings settings) {
            return settings.address(
                    key, settings.string("yarn.resourcemanager.hostname", "127.0.0.1") + ":" + defaultNumber);
        }
    }
}
