package org.minihadoop.dfs.heartbeat;

/**
 * Who a DataNode is and where it listens.
 *
 * @param uuid chosen at its first start and kept with its data, so that it outlives a change of address
 */
public record NodeContact(String uuid, String ip, String hostName, int transferPort, int ipcPort, int httpPort) {
    public String transferAddress() {
        return ip + ":" + transferPort;
    }
}
