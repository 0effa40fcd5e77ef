package org.minihadoop.dfs.namenode.rpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.ListingPage;
import org.minihadoop.dfs.protocol.LocatedStatus;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.StatusProtos;
import org.minihadoop.dfs.wire.ListingReplyProto;

class ListingEncoderTest {
    @ParameterizedTest
    @ValueSource(strings = {"/listed", "/listed/plain", "/listed/名前😀"})
    void writesTheSameBytesAsTheGeneratedMessage(String path) throws IOException {
        FsPath listed = FsPath.parse("/listed");
        FileStatus file =
                new FileStatus(FsPath.parse(path), false, -1, 512, -1, -1, -1, new Mode(01777), "änn", "staff", -1, -1);
        FileStatus directory = new FileStatus(listed.child("d"), true, 0, 0, 0, 1, 0, new Mode(0), "", "", 2, 3);
        ListingPage page =
                new ListingPage(List.of(LocatedStatus.withoutBlocks(file), LocatedStatus.withoutBlocks(directory)), 7);

        assertThat(ListingEncoder.encode(listed, page).toByteArray())
                .isEqualTo(ListingReplyProto.newBuilder()
                        .setPage(StatusProtos.toProto(listed, page))
                        .build()
                        .toByteArray());
    }
}
