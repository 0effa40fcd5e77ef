package org.minihadoop.dfs.namenode.service;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.dfs.namenode.access.Lookup;
import org.minihadoop.dfs.namenode.access.Requester;
import org.minihadoop.dfs.namenode.access.SubtreeCheck;
import org.minihadoop.dfs.namenode.operations.Decision;
import org.minihadoop.dfs.namenode.state.Operations;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.Quota;
import org.minihadoop.dfs.protocol.XAttr;

/** The calls that change names and attributes. Each answers once its change is durable. */
public final class Changes {
    private final Core core;
    private final Operations operations;

    public Changes(Core core) {
        this.core = core;
        this.operations = core.operations();
    }

    public CompletableFuture<?> mkdirs(Requester requester, FsPath path, Mode mode, boolean createParents) {
        return core.change(waited -> operations.creation().mkdirs(requester.user(), path, mode, createParents));
    }

    /** Answers false if there was nothing to delete. */
    public CompletableFuture<Boolean> delete(Requester requester, FsPath path, boolean recursive) {
        // Checked even if not recursive, as Hadoop refuses access before it says that a directory is not empty.
        return checkDeletable(requester, path)
                .thenCompose(id -> core.changeOnce(
                        requester, waited -> operations.deletion().delete(requester.user(), path, recursive, id)));
    }

    /** As {@link Renaming#renameInto}. */
    public CompletableFuture<Boolean> renameInto(Requester requester, FsPath from, FsPath to) {
        return core.changeOnce(requester, waited -> operations.renaming().renameInto(requester.user(), from, to));
    }

    /** As {@link Renaming#renameTo}. */
    public CompletableFuture<?> renameTo(
            Requester requester, FsPath from, FsPath to, boolean overwrite, boolean isToTrash) {
        CompletableFuture<OptionalLong> checked = isToTrash
                ? checkDeletable(requester, from).thenApply(OptionalLong::of)
                : completedFuture(OptionalLong.empty());
        return checked.thenCompose(id -> core.changeOnce(
                requester, waited -> operations.renaming().renameTo(requester.user(), from, to, overwrite, id)));
    }

    public CompletableFuture<?> concat(Requester requester, FsPath target, List<FsPath> sources) {
        return core.changeOnce(requester, waited -> operations.resizing().concat(requester.user(), target, sources));
    }

    public CompletableFuture<?> setMode(Requester requester, FsPath path, Mode mode) {
        return core.change(waited -> operations.attribution().setMode(requester.user(), path, mode));
    }

    public CompletableFuture<?> setOwner(
            Requester requester, FsPath path, Optional<String> owner, Optional<String> group) {
        return core.change(waited -> operations.attribution().setOwner(requester.user(), path, owner, group));
    }

    /** Either time may be {@link Attribution#SAME_TIME}. */
    public CompletableFuture<?> setTimes(Requester requester, FsPath path, long modifiedMillis, long accessedMillis) {
        return core.change(
                waited -> operations.attribution().setTimes(requester.user(), path, modifiedMillis, accessedMillis));
    }

    /** Answers false if the path is not a file. */
    public CompletableFuture<Boolean> setReplication(Requester requester, FsPath path, int replication) {
        return core.change(waited -> operations
                .attribution()
                .setReplication(requester.user(), path, replication)
                .map(id -> id != Decision.NO_INODE));
    }

    public CompletableFuture<?> setQuota(Requester requester, FsPath path, Quota quota) {
        return core.change(waited -> operations.attribution().setQuota(requester.user(), path, quota));
    }

    public CompletableFuture<?> setXAttr(Requester requester, FsPath path, XAttr attribute, int flags) {
        return core.changeOnce(requester, waited -> operations.xattrs().set(requester.user(), path, attribute, flags));
    }

    public CompletableFuture<?> removeXAttr(Requester requester, FsPath path, XAttr.Name name) {
        return core.changeOnce(requester, waited -> operations.xattrs().remove(requester.user(), path, name));
    }

    /** Answers with the id of the tree that has passed. */
    private CompletableFuture<Long> checkDeletable(Requester requester, FsPath path) {
        if (requester.user().isSuperuser()) {
            return completedFuture(Decision.NO_INODE);
        }
        return core.walk(tree -> {
            Lookup lookup = Lookup.of(tree, requester.user(), path);
            lookup.requireRemovable();
            SubtreeCheck.requireDeletable(tree, lookup);
            return lookup.exists() ? lookup.inode().id() : Decision.NO_INODE;
        });
    }
}
