package org.minihadoop.dfs.namenode.access;

import java.util.List;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.namespace.Attributes;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.protocol.Mode;

/** A caller's rights. */
public record User(String name, List<String> groups, boolean isSuperuser) {
    public boolean may(int access, Attributes attributes) {
        Mode mode = attributes.mode();
        int granted = name.equals(attributes.owner())
                ? mode.ownerAccess()
                : groups.contains(attributes.group()) ? mode.groupAccess() : mode.otherAccess();
        return isSuperuser || (granted & access) == access;
    }

    public boolean actsAsOwnerOf(Inode inode) {
        return isSuperuser || name.equals(inode.attributes().owner());
    }

    public void requireSuperuser(String toDoWhat) throws ClusterException {
        if (!isSuperuser) {
            throw new ClusterException(
                    ErrorCode.ACCESS_DENIED,
                    "Access denied for user " + name + ". Superuser privilege is required to " + toDoWhat + ".");
        }
    }

    /** Checks the last inode of a lineage. */
    void require(int access, List<Inode> lineage) throws ClusterException {
        Inode inode = lineage.get(lineage.size() - 1);
        if (!may(access, inode.attributes())) {
            throw denied(", access=" + nameOf(access), lineage);
        }
    }

    /** In a sticky directory, only its owner and an entry's may remove that entry. */
    void requireUnstuck(List<Inode> lineage) throws ClusterException {
        Inode parent = lineage.get(lineage.size() - 2);
        if (parent.attributes().mode().isSticky()
                && !actsAsOwnerOf(parent)
                && !actsAsOwnerOf(lineage.get(lineage.size() - 1))) {
            throw denied(" may not remove another's entry from a directory with the sticky bit", lineage);
        }
    }

    /** In the form that people search for, and that scripts match. */
    ClusterException denied(String what, List<Inode> lineage) {
        Inode inode = lineage.get(lineage.size() - 1);
        Attributes attributes = inode.attributes();
        return new ClusterException(
                ErrorCode.ACCESS_DENIED,
                "Permission denied: user=" + name + what + ", inode=\"" + Tree.pathOf(lineage) + "\":"
                        + attributes.owner() + ":" + attributes.group() + ":" + (inode.isDirectory() ? "d" : "-")
                        + attributes.mode());
    }

    private static String nameOf(int access) {
        return List.of("NONE", "EXECUTE", "WRITE", "WRITE_EXECUTE", "READ", "READ_EXECUTE", "READ_WRITE", "ALL")
                .get(access);
    }
}
