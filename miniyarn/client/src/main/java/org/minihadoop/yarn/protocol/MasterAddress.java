package org.minihadoop.yarn.protocol;

/** Where clients reach a master: its own RPC port, if it has one, and a web page. */
public record MasterAddress(String host, int rpcPort, String trackingUrl) {
    /** What Hadoop reports of a master that has not registered. */
    public static final MasterAddress UNKNOWN = new MasterAddress("N/A", -1, "N/A");

    public MasterAddress withTrackingUrl(String url) {
        return url.isEmpty() ? this : new MasterAddress(host, rpcPort, url);
    }
}
