package org.minihadoop.dfs.client;

import java.io.IOException;
import java.util.List;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.StatusProtos;
import org.minihadoop.dfs.protocol.WriteFlags;
import org.minihadoop.dfs.protocol.XAttr;
import org.minihadoop.dfs.wire.ChangeXAttrRequestProto;
import org.minihadoop.dfs.wire.GetXAttrsRequestProto;
import org.minihadoop.dfs.wire.NothingProto;
import org.minihadoop.dfs.wire.XAttrProto;
import org.minihadoop.dfs.wire.XAttrsReplyProto;

/** The extended attributes of a cluster's files and directories. */
public final class ExtendedAttributes {
    private final RpcClient nameNode;

    ExtendedAttributes(RpcClient nameNode) {
        this.nameNode = nameNode;
    }

    /** Adds an attribute, or replaces the one of that name. */
    public void set(FsPath path, XAttr attribute) throws IOException {
        set(path, attribute, WriteFlags.XATTR_CREATE | WriteFlags.XATTR_REPLACE);
    }

    /** Only adds it, or only replaces it, as the {@link WriteFlags} say. */
    public void set(FsPath path, XAttr attribute, int flags) throws IOException {
        ChangeXAttrRequestProto request =
                change(path, StatusProtos.toProto(attribute)).setFlags(flags).build();
        nameNode.call("setXAttr", request, NothingProto.parser());
    }

    /** Fails if the path has no such attribute. */
    public XAttr get(FsPath path, XAttr.Name name) throws IOException {
        return fetch(GetXAttrsRequestProto.newBuilder().setPath(path.toString()).addNames(StatusProtos.toProto(name)))
                .get(0);
    }

    /** All that the caller may see. */
    public List<XAttr> getAll(FsPath path) throws IOException {
        return fetch(GetXAttrsRequestProto.newBuilder().setPath(path.toString()));
    }

    /** Fails if the path has no such attribute. */
    public void remove(FsPath path, XAttr.Name name) throws IOException {
        nameNode.call("removeXAttr", change(path, StatusProtos.toProto(name)).build(), NothingProto.parser());
    }

    private static ChangeXAttrRequestProto.Builder change(FsPath path, XAttrProto attribute) {
        return ChangeXAttrRequestProto.newBuilder().setPath(path.toString()).setAttribute(attribute);
    }

    private List<XAttr> fetch(GetXAttrsRequestProto.Builder request) throws IOException {
        XAttrsReplyProto reply = nameNode.call("getXAttrs", request.build(), XAttrsReplyProto.parser());
        return reply.getAttributesList().stream().map(StatusProtos::fromProto).toList();
    }
}
