package org.minihadoop.dfs.heartbeat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.dfs.heartbeat.wire.AdmissionProto;
import org.minihadoop.dfs.heartbeat.wire.CommandPollProto;
import org.minihadoop.dfs.heartbeat.wire.DataNodeCommandsProto;
import org.minihadoop.dfs.heartbeat.wire.InventoryPageProto;
import org.minihadoop.dfs.heartbeat.wire.NodeHeartbeatProto;
import org.minihadoop.dfs.heartbeat.wire.ReceiptProto;
import org.minihadoop.dfs.heartbeat.wire.ReplicaEventsProto;

/** A DataNode's blocking calls to the NameNode. Closing it fails the calls in progress. */
public final class NameNodeLink implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final int REPLICAS_PER_PAGE = 4096;

    private final RpcClient rpc;

    public NameNodeLink(InetSocketAddress nameNode, ClusterSecret secret) {
        RpcEndpoint endpoint = RpcEndpoint.of("NameNode", nameNode, HeartbeatService.PROTOCOL);
        this.rpc = new RpcClient(endpoint.withTimeout(TIMEOUT), secret.daemonLogin());
    }

    /**
     * Joins the cluster, and ends any earlier session of this node. The node is given no work until it has sent its
     * inventory. {@link ErrorCode#NODE_REFUSED} is final: the node belongs to another cluster, or is not allowed in.
     */
    public Session register(Registration registration) throws IOException {
        AdmissionProto reply = rpc.call("register", HeartbeatWire.encode(registration), AdmissionProto.parser());
        return new Session(new Admission(reply.getSession(), reply.getClusterId(), reply.getBlockPoolId()));
    }

    @Override
    public void close() {
        rpc.close();
    }

    /**
     * The calls of one registration. After any failure, such as {@link ErrorCode#NODE_NOT_REGISTERED} from a NameNode
     * that has restarted, the node finishes or drops the deletions that it was given, and only then registers again:
     * the next inventory must not list a replica that is about to go.
     */
    public final class Session {
        private final Admission admission;
        private long commandsReceived;

        private Session(Admission admission) {
            this.admission = admission;
        }

        public Admission admission() {
            return admission;
        }

        public void heartbeat(NodeUsage usage) throws IOException {
            NodeHeartbeatProto heartbeat = NodeHeartbeatProto.newBuilder()
                    .setSession(admission.session())
                    .setUsage(HeartbeatWire.encode(usage))
                    .build();
            rpc.call("heartbeat", heartbeat, ReceiptProto.parser());
        }

        /**
         * The full report, of finished and unfinished replicas alike. It and {@link #report} are called from one thread,
         * and a change made while the list was drawn up is reported after it.
         */
        public void inventory(Collection<ReplicaReport> replicas) throws IOException {
            List<ReplicaReport> sorted = replicas.stream()
                    .sorted(Comparator.comparingLong(ReplicaReport::blockId))
                    .toList();
            long firstId = Long.MIN_VALUE;
            int start = 0;
            for (; sorted.size() - start > REPLICAS_PER_PAGE; start += REPLICAS_PER_PAGE) {
                long nextId = sorted.get(start + REPLICAS_PER_PAGE).blockId();
                send(new InventoryPage(firstId, nextId - 1, sorted.subList(start, start + REPLICAS_PER_PAGE)));
                firstId = nextId;
            }
            send(new InventoryPage(firstId, Long.MAX_VALUE, sorted.subList(start, sorted.size())));
        }

        /** The incremental report: events in the order in which they happened, and the usage that they left. */
        public void report(List<ReplicaEvent> events, NodeUsage usage) throws IOException {
            ReplicaEventsProto.Builder request = ReplicaEventsProto.newBuilder()
                    .setSession(admission.session())
                    .setUsage(HeartbeatWire.encode(usage));
            events.forEach(event -> request.addEvents(HeartbeatWire.encode(event)));
            rpc.call("report", request.build(), ReceiptProto.parser());
        }

        /** Waits for commands, and returns none after some seconds. One thread calls this in a loop. */
        public List<DataNodeCommand> awaitCommands() throws IOException {
            CommandPollProto poll = CommandPollProto.newBuilder()
                    .setSession(admission.session())
                    .setReceived(commandsReceived)
                    .build();
            DataNodeCommandsProto reply = rpc.call("commands", poll, DataNodeCommandsProto.parser());
            commandsReceived += reply.getCommandsCount();
            return reply.getCommandsList().stream().map(HeartbeatWire::decode).toList();
        }

        private void send(InventoryPage page) throws IOException {
            InventoryPageProto.Builder request = InventoryPageProto.newBuilder()
                    .setSession(admission.session())
                    .setFirstId(page.firstId())
                    .setLastId(page.lastId());
            page.replicas().forEach(replica -> request.addReplicas(HeartbeatWire.encode(replica)));
            rpc.call("inventory", request.build(), ReceiptProto.parser());
        }
    }
}
