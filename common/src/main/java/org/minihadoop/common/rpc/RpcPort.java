package org.minihadoop.common.rpc;

import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.CallerCheck;

/** What the connections to one port share: its services and its caller check. */
public final class RpcPort {
    private final CallerCheck callerCheck;
    private final Executor blockingExecutor;
    private final Map<String, RpcService> services = new HashMap<>();

    /** {@code blockingExecutor} runs the part of the caller check that waits on the OS. */
    public RpcPort(
            InetSocketAddress address, CallerCheck callerCheck, List<RpcService> services, Executor blockingExecutor) {
        this.callerCheck = callerCheck.listeningOn(address);
        this.blockingExecutor = blockingExecutor;
        services.forEach(service -> this.services.put(service.protocol(), service));
    }

    public RpcSession accept(InetSocketAddress local, InetSocketAddress remote) {
        return new RpcSession(this, local, remote);
    }

    CallerCheck callerCheck() {
        return callerCheck;
    }

    Executor blockingExecutor() {
        return blockingExecutor;
    }

    RpcService service(String protocol) throws ClusterException {
        RpcService service = services.get(protocol);
        if (service == null) {
            throw new ClusterException(
                    ErrorCode.NO_SUCH_PROTOCOL,
                    "This port does not serve " + protocol + ". Check that the address is that of the right daemon.");
        }
        return service;
    }
}
