package org.minihadoop.dfs.namenode.rpc;

import static org.minihadoop.dfs.namenode.rpc.Calls.path;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.dfs.namenode.access.Requester;
import org.minihadoop.dfs.namenode.service.Changes;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Quota;
import org.minihadoop.dfs.protocol.StatusProtos;
import org.minihadoop.dfs.wire.ChangeXAttrRequestProto;
import org.minihadoop.dfs.wire.ConcatRequestProto;
import org.minihadoop.dfs.wire.DeleteRequestProto;
import org.minihadoop.dfs.wire.MkdirsRequestProto;
import org.minihadoop.dfs.wire.RenameRequestProto;
import org.minihadoop.dfs.wire.SetModeRequestProto;
import org.minihadoop.dfs.wire.SetOwnerRequestProto;
import org.minihadoop.dfs.wire.SetQuotaRequestProto;
import org.minihadoop.dfs.wire.SetReplicationRequestProto;
import org.minihadoop.dfs.wire.SetTimesRequestProto;

/** Adapts {@link Changes}. */
final class ChangeCalls {
    private final Changes changes;

    ChangeCalls(Changes changes) {
        this.changes = changes;
    }

    void addTo(Calls calls) {
        calls.yesOrNo("mkdirs", MkdirsRequestProto.parser(), this::mkdirs)
                .yesOrNo("delete", DeleteRequestProto.parser(), this::delete)
                .yesOrNo("rename", RenameRequestProto.parser(), this::renameInto)
                .done("rename2", RenameRequestProto.parser(), this::renameTo)
                .done("concat", ConcatRequestProto.parser(), this::concat)
                .done("setPermission", SetModeRequestProto.parser(), this::setMode)
                .done("setOwner", SetOwnerRequestProto.parser(), this::setOwner)
                .done("setTimes", SetTimesRequestProto.parser(), this::setTimes)
                .yesOrNo("setReplication", SetReplicationRequestProto.parser(), this::setReplication)
                .done("setQuota", SetQuotaRequestProto.parser(), this::setQuota)
                .done("setXAttr", ChangeXAttrRequestProto.parser(), this::setXAttr)
                .done("removeXAttr", ChangeXAttrRequestProto.parser(), this::removeXAttr);
    }

    private CompletableFuture<Boolean> mkdirs(Requester who, MkdirsRequestProto request) throws IOException {
        return changes.mkdirs(
                        who,
                        path(request.getPath()),
                        StatusProtos.fromProto(request.getMode()),
                        request.getCreateParents())
                .thenApply(made -> true);
    }

    private CompletableFuture<Boolean> delete(Requester who, DeleteRequestProto request) throws IOException {
        return changes.delete(who, path(request.getPath()), request.getRecursive());
    }

    private CompletableFuture<Boolean> renameInto(Requester who, RenameRequestProto request) throws IOException {
        return changes.renameInto(who, path(request.getSource()), path(request.getDestination()));
    }

    private CompletableFuture<?> renameTo(Requester who, RenameRequestProto request) throws IOException {
        return changes.renameTo(
                who,
                path(request.getSource()),
                path(request.getDestination()),
                request.getOverwrite(),
                request.getToTrash());
    }

    private CompletableFuture<?> concat(Requester who, ConcatRequestProto request) throws IOException {
        List<FsPath> sources = new ArrayList<>();
        for (String source : request.getSourcesList()) {
            sources.add(path(source));
        }
        return changes.concat(who, path(request.getTarget()), sources);
    }

    private CompletableFuture<?> setMode(Requester who, SetModeRequestProto request) throws IOException {
        return changes.setMode(who, path(request.getPath()), StatusProtos.fromProto(request.getMode()));
    }

    private CompletableFuture<?> setOwner(Requester who, SetOwnerRequestProto request) throws IOException {
        return changes.setOwner(
                who, path(request.getPath()), unlessEmpty(request.getOwner()), unlessEmpty(request.getGroup()));
    }

    private CompletableFuture<?> setTimes(Requester who, SetTimesRequestProto request) throws IOException {
        return changes.setTimes(who, path(request.getPath()), request.getModifiedMillis(), request.getAccessedMillis());
    }

    private CompletableFuture<Boolean> setReplication(Requester who, SetReplicationRequestProto request)
            throws IOException {
        return changes.setReplication(who, path(request.getPath()), request.getReplication());
    }

    private CompletableFuture<?> setQuota(Requester who, SetQuotaRequestProto request) throws IOException {
        if (request.hasStorageType()) {
            throw Calls.unsupported("quotas by storage type");
        }
        return changes.setQuota(
                who, path(request.getPath()), new Quota(request.getNameQuota(), request.getSpaceQuota()));
    }

    private CompletableFuture<?> setXAttr(Requester who, ChangeXAttrRequestProto request) throws IOException {
        return changes.setXAttr(
                who, path(request.getPath()), StatusProtos.fromProto(request.getAttribute()), request.getFlags());
    }

    private CompletableFuture<?> removeXAttr(Requester who, ChangeXAttrRequestProto request) throws IOException {
        return changes.removeXAttr(
                who,
                path(request.getPath()),
                StatusProtos.fromProto(request.getAttribute()).name());
    }

    private static Optional<String> unlessEmpty(String name) {
        return name.isEmpty() ? Optional.empty() : Optional.of(name);
    }
}
