package org.minihadoop.dfs.namenode.access;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Place;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.protocol.DfsProtocols;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;

/**
 * How far a path leads for a user, who has been allowed through each directory on the way.
 *
 * @param found the inodes from the root down to the last that exists
 * @param missing the names after that
 */
public record Lookup(User user, FsPath path, List<Inode> found, List<String> missing) {
    private static final List<String> BY_ID = DfsProtocols.FILES_BY_ID.names();

    /** A file on the way is a refusal of access, as in Hadoop. */
    public static Lookup of(Tree tree, User user, FsPath path) throws ClusterException {
        return walk(tree, user, path).refusingFileOnTheWay(ErrorCode.ACCESS_DENIED);
    }

    /** For a path at which something is to be put. */
    public static Lookup toCreate(Tree tree, User user, FsPath path) throws ClusterException {
        return walk(tree, user, path).refusingFileOnTheWay(ErrorCode.PARENT_NOT_DIRECTORY);
    }

    /** Hadoop tells a superuser that nothing lies under a file, and refuses anyone else. */
    public static Lookup toStat(Tree tree, User user, FsPath path) throws ClusterException {
        return user.isSuperuser() ? walk(tree, user, path) : of(tree, user, path);
    }

    public boolean exists() {
        return missing.isEmpty();
    }

    public boolean isRoot() {
        return exists() && found.size() == 1;
    }

    public boolean hasParent() {
        return missing.size() <= 1;
    }

    public Inode inode() throws ClusterException {
        if (!exists()) {
            throw new ClusterException(ErrorCode.FILE_NOT_FOUND, "File does not exist: " + path);
        }
        return lastFound();
    }

    public Inode file() throws ClusterException {
        if (inode().isDirectory()) {
            throw new ClusterException(ErrorCode.FILE_NOT_FOUND, "Path is not a file: " + path);
        }
        return lastFound();
    }

    /** The directories above it that exist, from the root down. */
    public List<Inode> ancestors() {
        return exists() ? found.subList(0, found.size() - 1) : found;
    }

    /** Its parent if that exists, and otherwise the nearest directory that does. */
    public Inode nearestAncestor() {
        return ancestors().get(ancestors().size() - 1);
    }

    /** Where it is or would be linked. Its parent must exist. */
    public Place place() {
        return exists() ? lastFound().place() : new Place(lastFound().id(), missing.get(0));
    }

    public boolean liesUnder(Inode directory) {
        return ancestors().stream().anyMatch(ancestor -> ancestor.id() == directory.id());
    }

    /** Passes if there is nothing at the path. */
    public Lookup require(int access) throws ClusterException {
        if (exists()) {
            user.require(access, found);
        }
        return this;
    }

    public Lookup requireOwner() throws ClusterException {
        if (!user.actsAsOwnerOf(inode())) {
            throw user.denied(" is not the owner", found);
        }
        return this;
    }

    public void requireParent() throws ClusterException {
        if (!hasParent()) {
            throw new ClusterException(ErrorCode.FILE_NOT_FOUND, "Parent directory doesn't exist: " + path.parent());
        }
    }

    public void requireCreatable() throws ClusterException {
        if (!isRoot()) {
            user.require(Mode.WRITE, ancestors());
        }
    }

    public void requireRemovable() throws ClusterException {
        if (exists() && !isRoot()) {
            user.requireUnstuck(found);
        }
        if (hasParent()) {
            requireCreatable();
        }
    }

    private Inode lastFound() {
        return found.get(found.size() - 1);
    }

    private Lookup refusingFileOnTheWay(ErrorCode code) throws ClusterException {
        if (!exists() && !lastFound().isDirectory()) {
            throw new ClusterException(code, Tree.pathOf(found) + " (is not a directory)");
        }
        return this;
    }

    private static Lookup walk(Tree tree, User user, FsPath path) throws ClusterException {
        List<String> names = path.names();
        boolean isById =
                names.size() > BY_ID.size() && names.subList(0, BY_ID.size()).equals(BY_ID);
        List<Inode> found =
                new ArrayList<>(isById ? lineageOf(tree, names.get(BY_ID.size()), path) : List.of(tree.root()));
        for (int length = 1; length < found.size(); length++) {
            user.require(Mode.EXECUTE, found.subList(0, length));
        }
        int next = isById ? BY_ID.size() + 1 : 0;
        for (Inode last = found.get(found.size() - 1); next < names.size() && last.isDirectory(); next++) {
            user.require(Mode.EXECUTE, found);
            Optional<Inode> child = tree.at(new Place(last.id(), names.get(next)));
            if (child.isEmpty()) {
                break;
            }
            last = child.get();
            found.add(last);
        }
        return new Lookup(user, path, found, names.subList(next, names.size()));
    }

    private static List<Inode> lineageOf(Tree tree, String id, FsPath path) throws ClusterException {
        Optional<List<Inode>> lineage = id.matches("\\d{1,18}") ? tree.lineage(Long.parseLong(id)) : Optional.empty();
        return lineage.orElseThrow(
                () -> new ClusterException(ErrorCode.FILE_NOT_FOUND, "File does not exist: " + path));
    }
}
