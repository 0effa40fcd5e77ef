package org.minihadoop.yarn.nodemanager;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.common.security.Login;
import org.minihadoop.common.security.Token;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.IdProtos;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.protocol.LaunchProtos;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.YarnProtocols;
import org.minihadoop.yarn.protocol.YarnTokens;
import org.minihadoop.yarn.shuffle.ShuffleProtocol;
import org.minihadoop.yarn.wire.ContainerIdsProto;
import org.minihadoop.yarn.wire.ContainerStateProto;
import org.minihadoop.yarn.wire.ContainerStatusesResponseProto;
import org.minihadoop.yarn.wire.StartContainersRequestProto;
import org.minihadoop.yarn.wire.StartContainersResponseProto;
import org.minihadoop.yarn.wire.StopContainersResponseProto;

class ContainerProtocolTest {
    @RegisterExtension
    final TestNode node = new TestNode();

    private RpcClient master;

    @BeforeEach
    void connect() {
        Token token = new YarnTokens(node.secret)
                .forNode(TestNode.USER, new YarnTokens.NodeAccess(node.attempt, node.manager.id()));
        master = new RpcClient(endpoint(), Login.withToken(token));
    }

    @AfterEach
    void disconnect() {
        master.close();
    }

    @Test
    void aMasterStartsAContainerOnceAndMayStopItTwice() throws IOException {
        Grant grant = node.grant(256);
        StartContainersResponseProto reply = start(tokenFor(grant), LaunchContext.of("sleep 300"));
        assertThat(ShuffleProtocol.portIn(LaunchProtos.fromProto(reply.getServiceMetadataList())))
                .isEqualTo(node.manager.shuffleAddress().getPort());
        assertThat(statuses(grant.id()).getStatuses(0).getState()).isEqualTo(ContainerStateProto.RUNNING);
        assertThat(refusalOf(tokenFor(grant))).contains("has been started or stopped before");

        assertThat(stop(grant.id()).getStoppedCount()).isOne();
        node.resourceManager.awaitEnd(grant.id());

        assertThat(stop(grant.id()).getStoppedCount()).isOne();
        assertThat(statuses(grant.id()).getStatuses(0).getExitStatus()).isEqualTo(ExitStatus.KILLED_BY_MASTER);
        assertThat(refusalOf(tokenFor(grant))).contains("has been started or stopped before");
    }

    @Test
    void onlyAFreshTokenOfThisClusterForThisNodeAndApplicationStartsAContainer() throws IOException {
        Grant grant = node.grant(256);
        ContainerId foreign = ContainerId.of(new AttemptId(new ApplicationId(1, 2), 1), 0, 1);

        assertThat(refusalOf(new YarnTokens(ClusterSecret.of(ClusterSecret.randomKey()))
                        .forContainer("ada", grant, Long.MAX_VALUE)))
                .contains("not issued by this cluster");
        assertThat(refusalOf(new YarnTokens(node.secret).forContainer("ada", grant, 1)))
                .contains("expired");
        assertThat(refusalOf(new YarnTokens(node.secret).forContainer("../ada", grant, Long.MAX_VALUE)))
                .contains("cannot name a folder");
        assertThat(refusalOf(
                        tokenFor(new Grant(grant.id(), new NodeId("127.0.0.1", 1), grant.resources(), 0, 0, false))))
                .contains("not this one");
        assertThat(refusalOf(tokenFor(new Grant(foreign, grant.node(), grant.resources(), 0, 0, false))))
                .contains("does not belong to the caller");
        assertThat(stop(foreign).getFailures(0).getCause().getMessage()).contains("does not belong to the caller");
    }

    @Test
    void aCallerWithNoNodeTokenIsRefused() {
        try (RpcClient owner = new RpcClient(endpoint(), Login.byName(TestNode.USER))) {
            assertThatThrownBy(() -> owner.call(
                            "stopContainers",
                            ContainerIdsProto.getDefaultInstance(),
                            StopContainersResponseProto.parser()))
                    .hasMessageContaining("NMToken");
        }
    }

    @Test
    void anUnknownAuxiliaryServiceIsRefusedUnderHadoopsName() throws IOException {
        LaunchContext launch = new LaunchContext(
                List.of("true"), Map.of(), Map.of(), Credentials.EMPTY, Map.of("spark_shuffle", new byte[1]));

        assertThat(start(tokenFor(node.grant(256)), launch)
                        .getFailures(0)
                        .getCause()
                        .getExceptionName())
                .endsWith("InvalidAuxServiceException");
    }

    private RpcEndpoint endpoint() {
        return RpcEndpoint.of("NodeManager", node.manager.address(), YarnProtocols.CONTAINERS);
    }

    private Token tokenFor(Grant grant) {
        return new YarnTokens(node.secret).forContainer(TestNode.USER, grant, Long.MAX_VALUE);
    }

    private String refusalOf(Token token) throws IOException {
        return start(token, LaunchContext.of("true")).getFailures(0).getCause().getMessage();
    }

    private StartContainersResponseProto start(Token token, LaunchContext launch) throws IOException {
        StartContainersRequestProto.Start.Builder start = StartContainersRequestProto.Start.newBuilder()
                .setToken(token.toProto())
                .setLaunch(LaunchProtos.toProto(launch));
        return master.call(
                "startContainers",
                StartContainersRequestProto.newBuilder().addStarts(start).build(),
                StartContainersResponseProto.parser());
    }

    private StopContainersResponseProto stop(ContainerId id) throws IOException {
        return master.call("stopContainers", naming(id), StopContainersResponseProto.parser());
    }

    private ContainerStatusesResponseProto statuses(ContainerId id) throws IOException {
        return master.call("getContainerStatuses", naming(id), ContainerStatusesResponseProto.parser());
    }

    private static ContainerIdsProto naming(ContainerId id) {
        return ContainerIdsProto.newBuilder().addIds(IdProtos.toProto(id)).build();
    }
}
