package org.minihadoop.dfs.client;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.dfs.fs.BlockLocation;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.ListingPage;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.protocol.LocatedBlocks;
import org.minihadoop.dfs.protocol.LocatedStatus;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.protocol.StatusProtos;
import org.minihadoop.dfs.wire.ListingReplyProto;
import org.minihadoop.dfs.wire.ListingRequestProto;
import org.minihadoop.dfs.wire.LocatedStatusRequestProto;
import org.minihadoop.dfs.wire.PathRequestProto;
import org.minihadoop.dfs.wire.StatusReplyProto;

/** Asks the NameNode what is at a path. */
final class Listings {
    private final RpcClient nameNode;

    Listings(RpcClient nameNode) {
        this.nameNode = nameNode;
    }

    static PathRequestProto about(FsPath path) {
        return PathRequestProto.newBuilder().setPath(path.toString()).build();
    }

    static List<BlockLocation> locationsOf(LocatedStatus entry) {
        List<BlockLocation> locations = new ArrayList<>();
        for (LocatedBlock block : entry.blocks().map(LocatedBlocks::blocks).orElse(List.of())) {
            List<String> hosts = new ArrayList<>();
            List<String> racks = new ArrayList<>();
            for (ReplicaLocation replica : block.replicas()) {
                hosts.add(replica.node().hostName());
                racks.add(replica.rack());
            }
            locations.add(new BlockLocation(block.offset(), block.block().length(), hosts, racks));
        }
        return locations;
    }

    Optional<FileStatus> find(FsPath path) throws IOException {
        StatusReplyProto reply = nameNode.call("getFileInfo", about(path), StatusReplyProto.parser());
        return reply.hasStatus()
                ? Optional.of(StatusProtos.fromProto(path, reply.getStatus()).status())
                : Optional.empty();
    }

    LocatedStatus locatedStatus(FsPath path) throws IOException {
        LocatedStatusRequestProto request =
                LocatedStatusRequestProto.newBuilder().setPath(path.toString()).build();
        StatusReplyProto reply = nameNode.call("getLocatedFileInfo", request, StatusReplyProto.parser());
        if (!reply.hasStatus()) {
            throw FileSystem.notFound(path);
        }
        return StatusProtos.fromProto(path, reply.getStatus());
    }

    List<LocatedStatus> list(FsPath path, boolean withBlocks) throws IOException {
        List<LocatedStatus> entries = new ArrayList<>();
        forEach(path, withBlocks, entries::add);
        return entries;
    }

    void forEach(FsPath path, boolean withBlocks, DfsFileSystem.Visitor visitor) throws IOException {
        ByteString afterName = ByteString.EMPTY;
        while (true) {
            ListingReplyProto reply = ask(path, afterName, withBlocks);
            ListingPage page = StatusProtos.fromProto(path, reply.getPage());
            for (LocatedStatus entry : page.entries()) {
                visitor.visit(entry);
            }
            if (page.remaining() == 0 || page.entries().isEmpty()) {
                return;
            }
            afterName = reply.getPage().getEntries(page.entries().size() - 1).getName();
        }
    }

    ListingPage page(FsPath path, String afterName) throws IOException {
        return StatusProtos.fromProto(
                path, ask(path, ByteString.copyFromUtf8(afterName), false).getPage());
    }

    private ListingReplyProto ask(FsPath path, ByteString afterName, boolean withBlocks) throws IOException {
        ListingRequestProto request = ListingRequestProto.newBuilder()
                .setPath(path.toString())
                .setAfterName(afterName)
                .setWithBlocks(withBlocks)
                .build();
        ListingReplyProto reply = nameNode.call("getListing", request, ListingReplyProto.parser());
        if (!reply.hasPage()) {
            throw FileSystem.notFound(path);
        }
        return reply;
    }
}
