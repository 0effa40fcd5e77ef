package org.minihadoop.dfs.protocol;

import com.google.protobuf.ByteString;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.dfs.wire.ContentSummaryReplyProto;
import org.minihadoop.dfs.wire.FileStatusProto;
import org.minihadoop.dfs.wire.ListingReplyProto;
import org.minihadoop.dfs.wire.ModeProto;
import org.minihadoop.dfs.wire.XAttrProto;

/** What is known of files and directories, to and from protobuf. */
public final class StatusProtos {
    private StatusProtos() {}

    public static ModeProto toProto(Mode mode) {
        return ModeProto.newBuilder().setBits(mode.bits()).build();
    }

    /** Hadoop keeps flags of its own, such as "has an ACL", above the mode's bits. */
    public static Mode fromProto(ModeProto proto) {
        return new Mode(proto.getBits() & Mode.ALL_BITS);
    }

    /** The status of the path that was asked for, which therefore travels with no name. */
    public static FileStatusProto toProto(LocatedStatus located) {
        return toProto(located, ByteString.EMPTY);
    }

    /** {@code asked} is the path of the request: the file itself, or the directory that was listed. */
    public static LocatedStatus fromProto(FsPath asked, FileStatusProto proto) {
        FileStatus status = new FileStatus(
                proto.getName().isEmpty() ? asked : asked.child(proto.getName().toStringUtf8()),
                proto.getKind() == FileStatusProto.Kind.DIRECTORY,
                proto.getLength(),
                proto.getReplication(),
                proto.getBlockSize(),
                proto.getModifiedMillis(),
                proto.getAccessedMillis(),
                fromProto(proto.getMode()),
                proto.getOwner(),
                proto.getGroup(),
                proto.getId(),
                proto.getChildCount());
        return new LocatedStatus(
                status, proto.hasBlocks() ? Optional.of(BlockProtos.fromProto(proto.getBlocks())) : Optional.empty());
    }

    public static ListingReplyProto.Page toProto(FsPath listed, ListingPage page) {
        ListingReplyProto.Page.Builder proto =
                ListingReplyProto.Page.newBuilder().setRemaining(page.remaining());
        for (LocatedStatus entry : page.entries()) {
            FsPath path = entry.status().path();
            proto.addEntries(
                    toProto(entry, path.equals(listed) ? ByteString.EMPTY : ByteString.copyFromUtf8(path.name())));
        }
        return proto.build();
    }

    public static ListingPage fromProto(FsPath listed, ListingReplyProto.Page proto) {
        List<LocatedStatus> entries = new ArrayList<>(proto.getEntriesCount());
        for (FileStatusProto entry : proto.getEntriesList()) {
            entries.add(fromProto(listed, entry));
        }
        return new ListingPage(entries, proto.getRemaining());
    }

    public static ContentSummaryReplyProto toProto(ContentSummary summary) {
        return ContentSummaryReplyProto.newBuilder()
                .setSummary(ContentSummaryReplyProto.Summary.newBuilder()
                        .setLength(summary.length())
                        .setFileCount(summary.fileCount())
                        .setDirectoryCount(summary.directoryCount())
                        .setSpaceConsumed(summary.spaceConsumed())
                        .setNameQuota(summary.quota().names())
                        .setSpaceQuota(summary.quota().bytes()))
                .build();
    }

    public static ContentSummary fromProto(ContentSummaryReplyProto reply) {
        ContentSummaryReplyProto.Summary proto = reply.getSummary();
        return new ContentSummary(
                proto.getLength(),
                proto.getFileCount(),
                proto.getDirectoryCount(),
                proto.getSpaceConsumed(),
                new Quota(proto.getNameQuota(), proto.getSpaceQuota()));
    }

    public static XAttrProto toProto(XAttr.Name name) {
        return XAttrProto.newBuilder()
                .setNamespace(XAttrProto.Namespace.forNumber(name.namespace().ordinal()))
                .setName(name.key())
                .build();
    }

    public static XAttrProto toProto(XAttr attribute) {
        return toProto(attribute.name()).toBuilder()
                .setValue(ByteString.copyFrom(attribute.value()))
                .build();
    }

    public static XAttr fromProto(XAttrProto proto) {
        XAttr.Namespace namespace =
                XAttr.Namespace.values()[proto.getNamespace().getNumber()];
        return new XAttr(
                new XAttr.Name(namespace, proto.getName()), proto.getValue().toByteArray());
    }

    private static FileStatusProto toProto(LocatedStatus located, ByteString name) {
        FileStatus status = located.status();
        FileStatusProto.Builder proto = FileStatusProto.newBuilder()
                .setKind(status.isDirectory() ? FileStatusProto.Kind.DIRECTORY : FileStatusProto.Kind.FILE)
                .setName(name)
                .setLength(status.length())
                .setReplication(status.replication())
                .setBlockSize(status.blockSize())
                .setModifiedMillis(status.modifiedMillis())
                .setAccessedMillis(status.accessedMillis())
                .setMode(toProto(status.mode()))
                .setOwner(status.owner())
                .setGroup(status.group())
                .setId(status.id())
                .setChildCount(status.childCount());
        if (located.blocks().isPresent()) {
            proto.setBlocks(BlockProtos.toProto(located.blocks().get()));
        }
        return proto.build();
    }
}
