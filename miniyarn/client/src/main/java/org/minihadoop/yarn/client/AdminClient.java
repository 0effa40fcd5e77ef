package org.minihadoop.yarn.client;

import java.io.IOException;
import java.util.OptionalInt;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.protocol.YarnProtocols;
import org.minihadoop.yarn.wire.NothingProto;
import org.minihadoop.yarn.wire.RefreshNodesRequestProto;

/** The calls with which a cluster's owner makes the ResourceManager read its files again. */
public final class AdminClient implements AutoCloseable {
    private final RpcClient rpc;

    public AdminClient(Settings settings, Identity identity) {
        RpcEndpoint endpoint = ResourceManagerEndpoint.of(settings, YarnProtocols.Port.ADMIN, YarnProtocols.ADMIN);
        this.rpc = new RpcClient(endpoint, identity.loginTo(endpoint.address(), TokenKind.YARN_USER));
    }

    public void refreshQueues() throws IOException {
        rpc.call("refreshQueues", NothingProto.getDefaultInstance(), NothingProto.parser());
    }

    /** Takes newly excluded nodes out at once, ending their containers. */
    public void refreshNodes() throws IOException {
        refreshNodes(RefreshNodesRequestProto.newBuilder().setManner(RefreshNodesRequestProto.Manner.NORMAL));
    }

    /**
     * Lets newly excluded nodes finish their work first.
     *
     * @param timeoutSeconds negative for no limit, empty for the cluster's default
     */
    public void drainNodes(OptionalInt timeoutSeconds) throws IOException {
        RefreshNodesRequestProto.Builder request =
                RefreshNodesRequestProto.newBuilder().setManner(RefreshNodesRequestProto.Manner.GRACEFUL);
        timeoutSeconds.ifPresent(request::setTimeoutSeconds);
        refreshNodes(request);
    }

    @Override
    public void close() {
        rpc.close();
    }

    private void refreshNodes(RefreshNodesRequestProto.Builder request) throws IOException {
        rpc.call("refreshNodes", request.build(), NothingProto.parser());
    }
}
