package org.minihadoop.common.rpc;

/** Names one call across all its retries: the client's 128-bit id, and its number for the call. */
public record CallId(long clientHigh, long clientLow, int number) {
    /** For a call that cannot be told from its retry, such as one over HTTP. */
    public static final CallId NONE = new CallId(0, 0, -1);

    public boolean isNone() {
        return number < 0;
    }
}
