package org.minihadoop.dfs.namenode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.Login;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.protocol.DfsProtocols;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.StatusProtos;
import org.minihadoop.dfs.wire.BooleanReplyProto;
import org.minihadoop.dfs.wire.MkdirsRequestProto;
import org.minihadoop.dfs.wire.ModeProto;
import org.minihadoop.dfs.wire.NothingProto;
import org.minihadoop.dfs.wire.PathRequestProto;
import org.minihadoop.dfs.wire.StatusReplyProto;

class NameNodeTest {
    private static final ModeProto MODE = StatusProtos.toProto(new Mode(0755));

    @TempDir
    Path directory;

    @Test
    void servesTheHomeThatFormatMadeAndKeepsChangesThroughARestart() throws IOException {
        NameNodeFormat.format(settings(), Storage.disk(), false);
        try (NameNode nameNode = start();
                RpcClient client = connect(nameNode)) {
            assertThat(exists(client, "/user/" + Identity.operatingSystemUser()))
                    .isTrue();
            mkdirs(client, "/in/the/image");
            client.call("saveNamespace", NothingProto.getDefaultInstance(), BooleanReplyProto.parser());
            mkdirs(client, "/in/the/log");
        }
        try (NameNode nameNode = start();
                RpcClient client = connect(nameNode)) {
            assertThat(exists(client, "/in/the/image")).isTrue();
            assertThat(exists(client, "/in/the/log")).isTrue();
            assertThat(exists(client, "/in/neither")).isFalse();
        }
    }

    @Test
    void formatWipesDataOnlyWhenToldTo() throws IOException {
        String first = NameNodeFormat.format(settings(), Storage.disk(), false);

        assertThatThrownBy(() -> NameNodeFormat.format(settings(), Storage.disk(), false))
                .hasMessageContaining("-force");
        assertThat(NameNodeFormat.format(settings(), Storage.disk(), true)).isNotEqualTo(first);
    }

    @Test
    void refusesToStartUnformatted() {
        assertThatThrownBy(this::start).hasMessageContaining("hdfs namenode -format");
    }

    @Test
    void locksItsDirectoryAgainstASecondNameNodeAndAgainstFormat() throws IOException {
        NameNodeFormat.format(settings(), Storage.disk(), false);
        try (NameNode first = start();
                RpcClient client = connect(first)) {
            assertThatThrownBy(this::start).hasMessageContaining("in use");
            assertThatThrownBy(() -> NameNodeFormat.format(settings(), Storage.disk(), true))
                    .hasMessageContaining("in use");
            assertThat(exists(client, "/tmp")).isTrue();
        }
    }

    private Settings settings() {
        return Settings.of(
                Map.of(Settings.DATA_DIRECTORY_KEY, directory.toString(), "fs.defaultFS", "hdfs://127.0.0.1:0"));
    }

    private NameNode start() throws IOException {
        return NameNode.start(settings(), DaemonContext.system(Throwable::printStackTrace));
    }

    private static RpcClient connect(NameNode nameNode) {
        return new RpcClient(
                RpcEndpoint.of("NameNode", nameNode.address(), DfsProtocols.CLIENT),
                Login.byName(Identity.operatingSystemUser()));
    }

    private static void mkdirs(RpcClient client, String path) throws IOException {
        client.call(
                "mkdirs",
                MkdirsRequestProto.newBuilder()
                        .setPath(path)
                        .setMode(MODE)
                        .setCreateParents(true)
                        .build(),
                BooleanReplyProto.parser());
    }

    private static boolean exists(RpcClient client, String path) throws IOException {
        return client.call(
                        "getFileInfo",
                        PathRequestProto.newBuilder().setPath(path).build(),
                        StatusReplyProto.parser())
                .hasStatus();
    }
}
