package org.minihadoop.yarn.nodemanager.link;

import java.util.function.Consumer;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.nodemanager.containers.ContainerManager;
import org.minihadoop.yarn.nodemanager.launch.ContainerRequest;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ExitStatus;

/** Carries out the ResourceManager's orders. */
final class OrderTaker {
    private final ContainerManager containers;
    private final Consumer<Throwable> onShutDown;

    OrderTaker(ContainerManager containers, Consumer<Throwable> onShutDown) {
        this.containers = containers;
        this.onShutDown = onShutDown;
    }

    void carryOut(NodeOrder order) {
        if (order instanceof NodeOrder.StartMaster start) {
            startMaster(start);
        } else if (order instanceof NodeOrder.StopContainer stop) {
            containers.stop(stop.id(), stop.exitStatus(), stop.diagnostics());
        } else if (order instanceof NodeOrder.ForgetEnded forget) {
            containers.forgetEnded(forget.ids());
        } else if (order instanceof NodeOrder.FinishApplication finish) {
            containers.finish(finish.id());
        } else if (order instanceof NodeOrder.ShutDown shutDown) {
            onShutDown.accept(new ClusterException(
                    ErrorCode.ACCESS_DENIED,
                    "The ResourceManager told this NodeManager to stop. " + shutDown.reason()));
        }
    }

    private void startMaster(NodeOrder.StartMaster order) {
        ContainerId id = order.grant().id();
        try {
            if (containers.status(id).isEmpty()) {
                containers.start(new ContainerRequest(order.grant(), order.user(), order.launch()));
            }
        } catch (ClusterException | BadInputException e) {
            ClusterException refusal = ClusterException.from(e);
            containers.stop(
                    id,
                    refusal.is(ErrorCode.UNREACHABLE) ? ExitStatus.ABORTED : ExitStatus.UNSET,
                    refusal.getMessage());
        }
    }
}
