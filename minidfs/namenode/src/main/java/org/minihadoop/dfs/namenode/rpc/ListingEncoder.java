package org.minihadoop.dfs.namenode.rpc;

import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.MessageLite;
import com.google.protobuf.UnsafeByteOperations;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import org.minihadoop.dfs.namenode.wire.EncodedListingProto;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.ListingPage;
import org.minihadoop.dfs.wire.FileStatusProto;
import org.minihadoop.dfs.wire.ListingReplyProto;
import org.minihadoop.dfs.wire.ModeProto;

/**
 * Writes a page of a listing with no blocks straight to bytes. Building and then encoding a generated message for each
 * entry took half of the call's time.
 */
final class ListingEncoder {
    private static final int MOST_BYTES_BESIDE_TEXT = 128;
    private static final int MOST_BYTES_PER_CHARACTER = 3;

    private ListingEncoder() {}

    static MessageLite encode(FsPath listed, ListingPage page) throws IOException {
        int longest = 0;
        int total = MOST_BYTES_BESIDE_TEXT;
        String[] names = new String[page.entries().size()];
        for (int i = 0; i < names.length; i++) {
            FileStatus status = page.entries().get(i).status();
            names[i] = status.path().equals(listed) ? "" : status.name();
            int characters =
                    names[i].length() + status.owner().length() + status.group().length();
            int mostBytes = MOST_BYTES_BESIDE_TEXT + MOST_BYTES_PER_CHARACTER * characters;
            longest = Math.max(longest, mostBytes);
            total += mostBytes;
        }
        byte[] bytes = new byte[total];
        byte[] entry = new byte[longest];
        CodedOutputStream out = CodedOutputStream.newInstance(bytes);
        for (int i = 0; i < names.length; i++) {
            int length = write(page.entries().get(i).status(), names[i], entry);
            out.writeByteArray(ListingReplyProto.Page.ENTRIES_FIELD_NUMBER, entry, 0, length);
        }
        out.writeUInt32(ListingReplyProto.Page.REMAINING_FIELD_NUMBER, page.remaining());
        return EncodedListingProto.newBuilder()
                .setPage(UnsafeByteOperations.unsafeWrap(bytes, 0, out.getTotalBytesWritten()))
                .build();
    }

    private static int write(FileStatus status, String name, byte[] entry) throws IOException {
        CodedOutputStream out = CodedOutputStream.newInstance(entry);
        FileStatusProto.Kind kind = status.isDirectory() ? FileStatusProto.Kind.DIRECTORY : FileStatusProto.Kind.FILE;
        out.writeEnum(FileStatusProto.KIND_FIELD_NUMBER, kind.getNumber());
        out.writeString(FileStatusProto.NAME_FIELD_NUMBER, name);
        out.writeUInt64(FileStatusProto.LENGTH_FIELD_NUMBER, status.length());
        out.writeTag(FileStatusProto.MODE_FIELD_NUMBER, WireFormat.WIRETYPE_LENGTH_DELIMITED);
        out.writeUInt32NoTag(CodedOutputStream.computeUInt32Size(
                ModeProto.BITS_FIELD_NUMBER, status.mode().bits()));
        out.writeUInt32(ModeProto.BITS_FIELD_NUMBER, status.mode().bits());
        out.writeString(FileStatusProto.OWNER_FIELD_NUMBER, status.owner());
        out.writeString(FileStatusProto.GROUP_FIELD_NUMBER, status.group());
        out.writeUInt64(FileStatusProto.MODIFIED_MILLIS_FIELD_NUMBER, status.modifiedMillis());
        out.writeUInt64(FileStatusProto.ACCESSED_MILLIS_FIELD_NUMBER, status.accessedMillis());
        out.writeUInt32(FileStatusProto.REPLICATION_FIELD_NUMBER, status.replication());
        out.writeUInt64(FileStatusProto.BLOCK_SIZE_FIELD_NUMBER, status.blockSize());
        out.writeUInt64(FileStatusProto.ID_FIELD_NUMBER, status.id());
        out.writeInt32(FileStatusProto.CHILD_COUNT_FIELD_NUMBER, status.childCount());
        return out.getTotalBytesWritten();
    }
}
