package org.minihadoop.dfs.heartbeat;

import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.protocol.DfsProtocols;

/** Where the NameNode listens and other daemons find it: {@code dfs.namenode.rpc-address}, or else {@code fs.defaultFS}. */
public final class NameNodeAddress {
    private static final String RPC_KEY = "dfs.namenode.rpc-address";
    private static final String DEFAULT_FS_KEY = "fs.defaultFS";
    private static final String SCHEME = "hdfs://";
    private static final String DEFAULT = "127.0.0.1:" + DfsProtocols.DEFAULT_NAMENODE_PORT;

    private NameNodeAddress() {}

    public static ListenAddress from(Settings settings) {
        if (settings.optional(RPC_KEY).isPresent()) {
            return ListenAddress.from(settings, RPC_KEY, DEFAULT);
        }
        String uri = settings.string(DEFAULT_FS_KEY, SCHEME + DEFAULT);
        String authority =
                uri.startsWith(SCHEME) ? uri.substring(SCHEME.length()).split("/", -1)[0] : "";
        return Addresses.parse(
                        authority.contains(":") ? authority : authority + ":" + DfsProtocols.DEFAULT_NAMENODE_PORT)
                .filter(address -> !address.isUnresolved())
                .map(address -> new ListenAddress(DEFAULT_FS_KEY, address))
                .orElseThrow(() ->
                        settings.invalid(DEFAULT_FS_KEY, "an address that resolves, such as " + SCHEME + DEFAULT));
    }
}
