package org.minihadoop.testkit.namenode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.minihadoop.testkit.namenode.Clusters.TEXT;
import static org.minihadoop.testkit.namenode.Clusters.assertRefused;
import static org.minihadoop.testkit.namenode.Clusters.dfs;
import static org.minihadoop.testkit.namenode.Clusters.path;
import static org.minihadoop.testkit.namenode.Clusters.write;

import java.io.IOException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.protocol.ContentSummary;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.Quota;
import org.minihadoop.dfs.protocol.SafeModeAction;
import org.minihadoop.dfs.protocol.XAttr;
import org.minihadoop.testkit.TestCluster;

class NamespaceRulesTest {
    private static TestCluster cluster;
    private static DfsFileSystem owner;
    private static DfsFileSystem ann;
    private static DfsFileSystem bob;

    @BeforeAll
    static void start() throws IOException {
        cluster = TestCluster.builder()
                .set("hadoop.user.group.static.mapping.overrides", "ann=staff;bob=staff;eve=")
                .start();
        owner = dfs(cluster);
        ann = dfs(cluster, "ann");
        bob = dfs(cluster, "bob");
    }

    @AfterAll
    static void stop() throws IOException {
        cluster.close();
    }

    @Test
    void modesOwnersAndGroupsAreEnforced() throws IOException {
        FsPath file = path("/tmp/modes/file");
        write(ann, file, 1);
        ann.setOwner(file, null, "staff");
        ann.setMode(file, new Mode(0640));

        assertThat(bob.readAllBytes(file)).isEqualTo(TEXT);
        assertDenied(() -> dfs(cluster, "eve").readAllBytes(file));
        assertDenied(() -> bob.append(file));
        assertDenied(() -> bob.setMode(file, new Mode(0777)));
        assertDenied(() -> ann.setOwner(file, "bob", null));
        assertDenied(() -> ann.setOwner(file, null, "wheel"));
        assertDenied(() -> ann.mkdirs(path("/top")));
        assertDenied(() -> ann.admin().safeMode(SafeModeAction.ENTER));

        long id = ann.status(file).id();
        ann.setMode(file.parent(), new Mode(0700));
        assertDenied(() -> bob.status(file));
        assertDenied(() -> bob.openById(id).read());
    }

    @Test
    void theStickyBitKeepsOthersFromRemovingOrReplacingAnEntry() throws IOException {
        write(ann, path("/tmp/anns"), 1);
        write(bob, path("/tmp/bobs"), 1);

        assertDenied(() -> bob.delete(path("/tmp/anns")));
        assertDenied(() -> bob.rename(path("/tmp/anns"), path("/tmp/taken")));
        assertDenied(() -> bob.replace(path("/tmp/bobs"), path("/tmp/anns")));
        assertThat(ann.delete(path("/tmp/anns"))).isTrue();
    }

    @Test
    void deletingOrCountingATreeNeedsRightsOnEveryDirectoryInIt() throws IOException {
        FsPath top = path("/tmp/tree");
        ann.mkdirs(top.resolve("a/b"));
        owner.mkdirs(top.resolve("a/b/locked/inner"), new Mode(0700));

        assertDenied(() -> ann.deleteTree(top));
        assertDenied(() -> ann.delete(top));
        assertDenied(() -> ann.contentSummary(top));

        owner.delete(top.resolve("a/b/locked/inner"));
        assertThat(ann.deleteTree(top)).isTrue();
    }

    @Test
    void quotasCountNamesAndReplicasAndFollowMoves() throws IOException {
        FsPath limited = path("/limited");
        owner.mkdirs(limited);
        owner.mkdirs(path("/outside/a/b"));
        owner.setQuota(limited, new Quota(3, (128L << 20) + TEXT.length));
        write(owner, limited.child("first"), 1);

        assertRefused(ErrorCode.NAME_QUOTA_EXCEEDED, () -> owner.rename(path("/outside/a"), limited.child("a")));
        assertRefused(ErrorCode.SPACE_QUOTA_EXCEEDED, () -> write(owner, limited.child("second"), 2));
        owner.rename(limited.child("second"), path("/outside/second"));
        write(owner, limited.child("second"), 1);

        assertThat(owner.contentSummary(limited))
                .extracting(ContentSummary::fileCount, ContentSummary::spaceConsumed)
                .containsExactly(2L, 2L * TEXT.length);
    }

    @Test
    void limitsAreEnforcedAtTheirEdges() throws IOException {
        owner.mkdirs(path("/" + "n".repeat(255)));
        assertRefused(ErrorCode.NAME_TOO_LONG, () -> owner.mkdirs(path("/" + "é".repeat(128))));
        owner.mkdirs(path("/d".repeat(1000)));
        assertThatThrownBy(() -> owner.mkdirs(path("/d".repeat(1001)))).hasMessageContaining("1000 levels");
        assertThatThrownBy(() -> owner.create(path("/small"), CreateOptions.NEW.withBlockSize(512 << 10)))
                .hasMessageContaining("min-block-size");
        assertThatThrownBy(() -> owner.create(path("/many"), CreateOptions.NEW.withReplication(513)))
                .hasMessageContaining("dfs.replication.max");
        assertThatThrownBy(() ->
                        owner.attributes().set(path("/d"), new XAttr(XAttr.Name.parse("user.big"), new byte[16_384])))
                .hasMessageContaining("max-xattr-size");
        assertRefused(ErrorCode.INVALID_PATH, () -> owner.mkdirs(path("/a:b")));
    }

    @Test
    void aListingRunsOverPagesAndShowsEachChangeAtOnce() throws IOException {
        FsPath wide = path("/wide");
        for (int i = 0; i < 1100; i++) {
            owner.mkdirs(wide.child("entry" + i));
        }
        assertThat(owner.list(wide)).hasSize(1100).isEqualTo(owner.list(wide));

        owner.mkdirs(wide.resolve("entry0/below"));
        owner.delete(wide.child("entry999"));

        assertThat(owner.list(wide))
                .hasSize(1099)
                .first()
                .extracting(FileStatus::childCount)
                .isEqualTo(1);
    }

    @Test
    void manualSafeModeRefusesChangesAndAllowsReads() throws IOException {
        owner.admin().safeMode(SafeModeAction.ENTER);
        try {
            assertRefused(ErrorCode.SAFE_MODE, () -> owner.mkdirs(path("/refused")));
            assertThat(owner.exists(path("/tmp"))).isTrue();
        } finally {
            owner.admin().safeMode(SafeModeAction.LEAVE);
        }
    }

    private static void assertDenied(ThrowingCallable call) {
        assertRefused(ErrorCode.ACCESS_DENIED, call);
    }
}
