package org.minihadoop.yarn.heartbeat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.yarn.protocol.ContainerProtos;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.IdProtos;
import org.minihadoop.yarn.protocol.LaunchProtos;
import org.minihadoop.yarn.wire.NodeOrdersProto;

/** Converts a node's orders to and from the wire. */
final class OrderProtos {
    private OrderProtos() {}

    static NodeOrdersProto toProto(List<NodeOrder> orders) {
        NodeOrdersProto.Builder proto = NodeOrdersProto.newBuilder();
        for (NodeOrder order : orders) {
            proto.addOrders(toProto(order));
        }
        return proto.build();
    }

    private static NodeOrdersProto.Order.Builder toProto(NodeOrder order) {
        NodeOrdersProto.Order.Builder proto = NodeOrdersProto.Order.newBuilder();
        if (order instanceof NodeOrder.StartMaster start) {
            return proto.setStartMaster(NodeOrdersProto.StartMaster.newBuilder()
                    .setGrant(ContainerProtos.toProto(start.grant()))
                    .setUser(start.user())
                    .setLaunch(LaunchProtos.toProto(start.launch())));
        }
        if (order instanceof NodeOrder.StopContainer stop) {
            return proto.setStopContainer(
                    ContainerProtos.toProto(ContainerStatus.ended(stop.id(), stop.exitStatus(), stop.diagnostics())));
        }
        if (order instanceof NodeOrder.ForgetEnded forget) {
            return proto.addAllForgetEnded(
                    forget.ids().stream().map(IdProtos::toProto).toList());
        }
        if (order instanceof NodeOrder.FinishApplication finish) {
            return proto.setFinishApplication(IdProtos.toProto(finish.id()));
        }
        return proto.setShutDownReason(((NodeOrder.ShutDown) order).reason());
    }

    static List<NodeOrder> fromProto(NodeOrdersProto proto) throws IOException {
        List<NodeOrder> orders = new ArrayList<>();
        for (NodeOrdersProto.Order order : proto.getOrdersList()) {
            orders.add(fromProto(order));
        }
        return orders;
    }

    private static NodeOrder fromProto(NodeOrdersProto.Order order) throws IOException {
        if (order.hasStartMaster()) {
            NodeOrdersProto.StartMaster start = order.getStartMaster();
            return new NodeOrder.StartMaster(
                    ContainerProtos.fromProto(start.getGrant()),
                    start.getUser(),
                    LaunchProtos.fromProto(start.getLaunch()));
        }
        if (order.hasStopContainer()) {
            ContainerStatus stop = ContainerProtos.fromProto(order.getStopContainer());
            return new NodeOrder.StopContainer(stop.id(), stop.exitStatus(), stop.diagnostics());
        }
        if (order.hasFinishApplication()) {
            return new NodeOrder.FinishApplication(IdProtos.fromProto(order.getFinishApplication()));
        }
        if (order.hasShutDownReason()) {
            return new NodeOrder.ShutDown(order.getShutDownReason());
        }
        return new NodeOrder.ForgetEnded(
                order.getForgetEndedList().stream().map(IdProtos::fromProto).toList());
    }
}
