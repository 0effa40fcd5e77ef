package org.minihadoop.dfs.namenode.operations;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.access.Lookup;
import org.minihadoop.dfs.namenode.access.User;
import org.minihadoop.dfs.namenode.namespace.Attributes;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.FileContents;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.Quota;

/** Changes modes, owners, times, replication and quotas. Each call answers with the inode's id. */
public final class Attribution {
    /** Leaves a time as it is. */
    public static final long SAME_TIME = -1;

    private final Tree tree;
    private final Limits limits;

    public Attribution(Tree tree, Limits limits) {
        this.tree = tree;
        this.limits = limits;
    }

    public Decision<Long> setMode(User user, FsPath path, Mode mode) throws ClusterException {
        Inode inode = Lookup.of(tree, user, path).requireOwner().inode();
        return set(inode, inode.attributes().withMode(mode));
    }

    public Decision<Long> setOwner(User user, FsPath path, Optional<String> owner, Optional<String> group)
            throws ClusterException {
        owner.ifPresent(Limits::checkOwnerName);
        group.ifPresent(Limits::checkOwnerName);
        Inode inode = Lookup.of(tree, user, path).requireOwner().inode();
        if (owner.isPresent() && !owner.get().equals(user.name())) {
            user.requireSuperuser("give a file to another user");
        }
        if (group.isPresent() && !user.groups().contains(group.get())) {
            user.requireSuperuser("give a file to the group " + group.get() + " without belonging to it");
        }
        Attributes before = inode.attributes();
        return set(inode, before.withOwner(owner.orElse(before.owner()), group.orElse(before.group())));
    }

    public Decision<Long> setTimes(User user, FsPath path, long modifiedMillis, long accessedMillis)
            throws ClusterException {
        Inode inode = Lookup.of(tree, user, path).require(Mode.WRITE).inode();
        Attributes modified = modifiedMillis == SAME_TIME
                ? inode.attributes()
                : inode.attributes().modifiedAt(modifiedMillis);
        return set(inode, accessedMillis == SAME_TIME ? modified : modified.accessedAt(accessedMillis));
    }

    /** Notes a read, unless another has been noted since the reader saw the file. */
    public Decision<Long> noteRead(Inode seen, long nowMillis) {
        return tree.find(seen.id())
                .filter(inode ->
                        inode.attributes().accessedMillis() == seen.attributes().accessedMillis())
                .map(inode -> set(inode, inode.attributes().accessedAt(nowMillis)))
                .orElse(Decision.unchanged(Decision.NO_INODE));
    }

    public Decision<Long> setReplication(User user, FsPath path, int replication) throws ClusterException {
        limits.checkReplication(replication, path);
        Lookup lookup = Lookup.of(tree, user, path).require(Mode.WRITE);
        if (!lookup.exists() || lookup.inode().isDirectory()) {
            return Decision.unchanged(Decision.NO_INODE);
        }
        Inode inode = lookup.inode();
        if (inode.file().replication() == replication) {
            return Decision.unchanged(inode.id());
        }
        FileContents changed = inode.file().withReplication(replication);
        Quotas.requireRoom(lookup.ancestors(), inode.file(), changed);
        List<Edit> edits = new ArrayList<>();
        tree.blocksOf(inode, 0)
                .forEach(block -> edits.add(new Edit.PutBlock(block.placed(block.position(), replication))));
        edits.add(new Edit.SetFile(inode.id(), changed));
        return Decision.of(inode.id(), edits);
    }

    public Decision<Long> setQuota(User user, FsPath path, Quota requested) throws ClusterException {
        user.requireSuperuser("set a quota");
        if (requested.names() < Quota.UNLIMITED || requested.bytes() < Quota.UNLIMITED) {
            throw new ClusterException(ErrorCode.ILLEGAL_ARGUMENT, "A quota on " + path + " cannot be negative.");
        }
        Lookup lookup = Lookup.of(tree, user, path);
        Inode inode = lookup.inode();
        if (!inode.isDirectory()) {
            throw new ClusterException(ErrorCode.NOT_A_DIRECTORY, "`" + path + "': Is not a directory");
        }
        Quota before = inode.directory().quota();
        boolean keepsNames =
                requested.names() == Quota.UNCHANGED || (lookup.isRoot() && requested.names() == Quota.UNLIMITED);
        Quota after = new Quota(
                keepsNames ? before.names() : requested.names(),
                requested.bytes() == Quota.UNCHANGED ? before.bytes() : requested.bytes());
        return Decision.of(inode.id(), List.of(new Edit.SetQuota(inode.id(), after)));
    }

    private static Decision<Long> set(Inode inode, Attributes attributes) {
        return attributes.equals(inode.attributes())
                ? Decision.unchanged(inode.id())
                : Decision.of(inode.id(), List.of(new Edit.SetAttributes(inode.id(), attributes)));
    }
}
