package org.minihadoop.dfs.client;

import com.google.protobuf.MessageLite;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.dfs.client.connection.ClusterLink;
import org.minihadoop.dfs.client.reading.DfsInput;
import org.minihadoop.dfs.client.reading.FileBlocks;
import org.minihadoop.dfs.client.reading.FileChecksum;
import org.minihadoop.dfs.client.reading.FileChecksums;
import org.minihadoop.dfs.client.writing.Writers;
import org.minihadoop.dfs.fs.BlockLocation;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.LocatedFile;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.ClusterProtos;
import org.minihadoop.dfs.protocol.ContentSummary;
import org.minihadoop.dfs.protocol.DfsProtocols;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.ListingPage;
import org.minihadoop.dfs.protocol.LocatedStatus;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.Quota;
import org.minihadoop.dfs.protocol.ServerDefaults;
import org.minihadoop.dfs.protocol.Space;
import org.minihadoop.dfs.protocol.StatusProtos;
import org.minihadoop.dfs.wire.BooleanReplyProto;
import org.minihadoop.dfs.wire.CheckAccessRequestProto;
import org.minihadoop.dfs.wire.ConcatRequestProto;
import org.minihadoop.dfs.wire.ContentSummaryReplyProto;
import org.minihadoop.dfs.wire.DeleteRequestProto;
import org.minihadoop.dfs.wire.MkdirsRequestProto;
import org.minihadoop.dfs.wire.ModeProto;
import org.minihadoop.dfs.wire.NothingProto;
import org.minihadoop.dfs.wire.RecoverLeaseRequestProto;
import org.minihadoop.dfs.wire.RenameRequestProto;
import org.minihadoop.dfs.wire.ServerDefaultsReplyProto;
import org.minihadoop.dfs.wire.SetModeRequestProto;
import org.minihadoop.dfs.wire.SetOwnerRequestProto;
import org.minihadoop.dfs.wire.SetQuotaRequestProto;
import org.minihadoop.dfs.wire.SetReplicationRequestProto;
import org.minihadoop.dfs.wire.SetTimesRequestProto;
import org.minihadoop.dfs.wire.TruncateRequestProto;

/** The file system of one cluster, ours or Apache's, with the calls that only HDFS has. {@link FileSystems} opens it. */
public final class DfsFileSystem implements FileSystem {
    @FunctionalInterface
    public interface Visitor {
        void visit(LocatedStatus entry) throws IOException;
    }

    private final String authority;
    private final FsPath home;
    private final ClusterLink link;
    private final RpcClient nameNode;
    private final Listings listings;
    private final Writers writers;

    DfsFileSystem(String authority, String user, ClusterLink link) {
        this.authority = authority;
        this.link = link;
        home = FsPath.parse("/user/" + user);
        nameNode = link.nameNode();
        listings = new Listings(nameNode);
        writers = new Writers(link);
    }

    public DfsAdmin admin() {
        return new DfsAdmin(nameNode);
    }

    public ExtendedAttributes attributes() {
        return new ExtendedAttributes(nameNode);
    }

    @Override
    public Location locate(FsPath path) {
        return new Location(Location.HDFS, authority, path);
    }

    @Override
    public FsPath workingDirectory() {
        return home;
    }

    @Override
    public FsPath homeDirectory() {
        return home;
    }

    @Override
    public Optional<FileStatus> find(FsPath path) throws IOException {
        return listings.find(path);
    }

    /** A status and, for a file, its blocks, in one call. */
    public LocatedStatus locatedStatus(FsPath path) throws IOException {
        return listings.locatedStatus(path);
    }

    @Override
    public List<FileStatus> list(FsPath path) throws IOException {
        List<FileStatus> entries = new ArrayList<>();
        for (LocatedStatus entry : listings.list(path, false)) {
            entries.add(entry.status());
        }
        return entries;
    }

    /** As {@link #list}, but holding only one page of a directory in memory at a time. */
    public void forEachEntry(FsPath path, boolean withBlocks, Visitor visitor) throws IOException {
        listings.forEach(path, withBlocks, visitor);
    }

    /** The entries that come after a name; the empty name comes before all. */
    public ListingPage listPage(FsPath path, String afterName) throws IOException {
        return listings.page(path, afterName);
    }

    @Override
    public List<LocatedFile> listLocated(FsPath path) throws IOException {
        List<LocatedFile> entries = new ArrayList<>();
        for (LocatedStatus entry : listings.list(path, true)) {
            entries.add(new LocatedFile(entry.status(), Listings.locationsOf(entry)));
        }
        return entries;
    }

    @Override
    public List<BlockLocation> blockLocations(FsPath path) throws IOException {
        return Listings.locationsOf(locatedStatus(path));
    }

    @Override
    public ContentSummary contentSummary(FsPath path) throws IOException {
        return StatusProtos.fromProto(
                nameNode.call("getContentSummary", Listings.about(path), ContentSummaryReplyProto.parser()));
    }

    @Override
    public Space space() throws IOException {
        return admin().stats().space();
    }

    public ServerDefaults serverDefaults() throws IOException {
        return ClusterProtos.fromProto(nameNode.call(
                "getServerDefaults", NothingProto.getDefaultInstance(), ServerDefaultsReplyProto.parser()));
    }

    @Override
    public FileInput open(FsPath path) throws IOException {
        return new DfsInput(FileBlocks.fetch(link, path), true);
    }

    /** Reads without checking checksums, to salvage what is left of a file whose every replica is damaged. */
    public FileInput openUnverified(FsPath path) throws IOException {
        return new DfsInput(FileBlocks.fetch(link, path), false);
    }

    /** Fails unless the caller has this access: a sum of {@link Mode#READ}, {@link Mode#WRITE} and the like. */
    public void checkAccess(FsPath path, int access) throws IOException {
        tell(
                "checkAccess",
                CheckAccessRequestProto.newBuilder().setPath(path.toString()).setAccess(access));
    }

    /** Opens the file that has this {@link FileStatus#id}, wherever it has been moved. */
    public FileInput openById(long id) throws IOException {
        return open(DfsProtocols.FILES_BY_ID.child(Long.toString(id)));
    }

    public FileChecksum checksum(FsPath path, FileChecksum.Kind kind) throws IOException {
        return FileChecksums.of(FileBlocks.fetch(link, path), kind);
    }

    @Override
    public FileOutput create(FsPath path, CreateOptions options) throws IOException {
        return writers.create(path, options);
    }

    @Override
    public FileOutput append(FsPath path) throws IOException {
        return writers.append(path, false);
    }

    /** As {@link #append}, but it leaves the last block as it is, full or not. */
    public FileOutput appendInNewBlock(FsPath path) throws IOException {
        return writers.append(path, true);
    }

    /** Takes a file from its writer and closes it, keeping every flushed byte. True if it is closed by now. */
    public boolean recoverLease(FsPath path) throws IOException {
        return ask(
                "recoverLease",
                RecoverLeaseRequestProto.newBuilder().setPath(path.toString()).setClientName(link.clientName()));
    }

    public boolean isFileClosed(FsPath path) throws IOException {
        return ask("isFileClosed", Listings.about(path).toBuilder());
    }

    @Override
    public void mkdirs(FsPath path, Mode mode) throws IOException {
        ModeProto masked = StatusProtos.toProto(mode.without(link.config().umask()));
        tell(
                "mkdirs",
                MkdirsRequestProto.newBuilder()
                        .setPath(path.toString())
                        .setMode(masked)
                        .setCreateParents(true));
    }

    @Override
    public void rename(FsPath source, FsPath destination) throws IOException {
        tell("rename2", renaming(source, destination).setOverwrite(false));
    }

    @Override
    public void replace(FsPath source, FsPath destination) throws IOException {
        tell("rename2", renaming(source, destination).setOverwrite(true));
    }

    /** Hadoop's older rename: it moves the source inside a directory that is there, and answers false if it cannot. */
    public boolean move(FsPath source, FsPath destination) throws IOException {
        return ask("rename", renaming(source, destination));
    }

    @Override
    public boolean delete(FsPath path) throws IOException {
        return ask(
                "delete",
                DeleteRequestProto.newBuilder().setPath(path.toString()).setRecursive(false));
    }

    @Override
    public boolean deleteTree(FsPath path) throws IOException {
        return ask(
                "delete",
                DeleteRequestProto.newBuilder().setPath(path.toString()).setRecursive(true));
    }

    @Override
    public boolean truncate(FsPath path, long length) throws IOException {
        if (length < 0) {
            throw new ClusterException(ErrorCode.INVALID_ARGUMENT, "Cannot cut " + path + " to a negative length.");
        }
        return ask(
                "truncate",
                TruncateRequestProto.newBuilder()
                        .setPath(path.toString())
                        .setLength(length)
                        .setClientName(link.clientName()));
    }

    /** Moves the blocks of files in the target's directory to its end, and removes those files. */
    public void concat(FsPath target, List<FsPath> sources) throws IOException {
        ConcatRequestProto.Builder request = ConcatRequestProto.newBuilder().setTarget(target.toString());
        for (FsPath source : sources) {
            request.addSources(source.toString());
        }
        tell("concat", request);
    }

    @Override
    public void setMode(FsPath path, Mode mode) throws IOException {
        tell(
                "setPermission",
                SetModeRequestProto.newBuilder().setPath(path.toString()).setMode(StatusProtos.toProto(mode)));
    }

    @Override
    public void setOwner(FsPath path, @Nullable String owner, @Nullable String group) throws IOException {
        SetOwnerRequestProto.Builder request = SetOwnerRequestProto.newBuilder().setPath(path.toString());
        if (owner != null) {
            request.setOwner(owner);
        }
        if (group != null) {
            request.setGroup(group);
        }
        tell("setOwner", request);
    }

    @Override
    public void setTimes(FsPath path, long modifiedMillis, long accessedMillis) throws IOException {
        tell(
                "setTimes",
                SetTimesRequestProto.newBuilder()
                        .setPath(path.toString())
                        .setModifiedMillis(modifiedMillis)
                        .setAccessedMillis(accessedMillis));
    }

    @Override
    public boolean setReplication(FsPath path, int replication) throws IOException {
        return ask(
                "setReplication",
                SetReplicationRequestProto.newBuilder().setPath(path.toString()).setReplication(replication));
    }

    public void setQuota(FsPath directory, Quota quota) throws IOException {
        tell(
                "setQuota",
                SetQuotaRequestProto.newBuilder()
                        .setPath(directory.toString())
                        .setNameQuota(quota.names())
                        .setSpaceQuota(quota.bytes()));
    }

    /** Returns once this client's reads will see every change that any client has had acknowledged. */
    public void msync() throws IOException {
        tell("msync", NothingProto.newBuilder());
    }

    void close() {
        // The link goes first, to release any writer that is waiting for the NameNode.
        link.close();
        writers.close();
    }

    private static RenameRequestProto.Builder renaming(FsPath source, FsPath destination) {
        return RenameRequestProto.newBuilder().setSource(source.toString()).setDestination(destination.toString());
    }

    private boolean ask(String method, MessageLite.Builder request) throws IOException {
        return nameNode.call(method, request.build(), BooleanReplyProto.parser())
                .getValue();
    }

    private void tell(String method, MessageLite.Builder request) throws IOException {
        nameNode.call(method, request.build(), NothingProto.parser());
    }
}
