package org.minihadoop.common.rpc;

/** The fixed numbers of Hadoop IPC. */
public final class Ipc {
    /** "hrpc", the version, a service class that we ignore, and how the client will authenticate. */
    public static final int PREAMBLE_BYTES = 7;

    static final int MAGIC = 0x68727063;
    static final byte VERSION = 9;
    static final byte NO_AUTHENTICATION = 0;
    static final byte SASL = -33;

    static final int REFUSAL_CALL_ID = -1;
    static final int CONTEXT_CALL_ID = -3;
    static final int PING_CALL_ID = -4;
    static final int SASL_CALL_ID = -33;

    static final int PROTOBUF_KIND = 2;
    static final int CLIENT_ID_BYTES = 16;
    static final int MAX_FRAME_BYTES = 128 * 1024 * 1024;

    private Ipc() {}
}
