package org.minihadoop.dfs.namenode.operations;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.access.Lookup;
import org.minihadoop.dfs.namenode.access.User;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.WriteFlags;
import org.minihadoop.dfs.protocol.XAttr;

/** Extended attributes. Anyone may use those named {@code user.}, and a superuser those named {@code trusted.}. */
public final class XAttrs {
    private final Tree tree;
    private final Limits limits;

    public XAttrs(Tree tree, Limits limits) {
        this.tree = tree;
        this.limits = limits;
    }

    /** The attributes named or, with no names, all that the user may see. */
    public static List<XAttr> get(Tree tree, User user, FsPath path, List<XAttr.Name> names) throws ClusterException {
        for (XAttr.Name name : names) {
            requireVisible(user, name);
        }
        List<XAttr> all = tree.xattrs(
                Lookup.of(tree, user, path).require(Mode.READ).inode().id());
        if (names.isEmpty()) {
            return all.stream()
                    .filter(attribute -> isVisible(user, attribute.name()))
                    .toList();
        }
        List<XAttr> found = new ArrayList<>();
        for (XAttr.Name name : names) {
            found.add(all.stream()
                    .filter(attribute -> attribute.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> absent(ErrorCode.XATTR_NOT_FOUND, path, name)));
        }
        return found;
    }

    /** {@code flags} says, in the bits of {@link WriteFlags}, whether it may be new and whether it may replace one. */
    public Decision<Long> set(User user, FsPath path, XAttr attribute, int flags) throws ClusterException {
        if (attribute.name().key().isEmpty()
                || attribute.name().key().getBytes(UTF_8).length + attribute.value().length > limits.xattrBytes()) {
            throw new BadInputException("An extended attribute needs a name, and may have at most "
                    + limits.xattrBytes() + " bytes with its value (dfs.namenode.fs-limits.max-xattr-size).");
        }
        Inode inode = changeable(user, path, attribute.name());
        List<XAttr> attributes = new ArrayList<>(tree.xattrs(inode.id()));
        boolean replaces = attributes.removeIf(other -> other.name().equals(attribute.name()));
        if (replaces && (flags & WriteFlags.XATTR_REPLACE) == 0) {
            throw new ClusterException(
                    ErrorCode.FAILED, path + " already has the extended attribute " + attribute.name() + ".");
        }
        if (!replaces && (flags & WriteFlags.XATTR_CREATE) == 0) {
            throw absent(ErrorCode.FAILED, path, attribute.name());
        }
        if (attributes.size() >= limits.xattrsPerInode()) {
            throw new ClusterException(
                    ErrorCode.LIMIT_EXCEEDED,
                    path + " cannot have more than " + limits.xattrsPerInode()
                            + " extended attributes (dfs.namenode.fs-limits.max-xattrs-per-inode).");
        }
        attributes.add(0, attribute);
        return Decision.of(inode.id(), List.of(new Edit.SetXAttrs(inode.id(), attributes)));
    }

    public Decision<Long> remove(User user, FsPath path, XAttr.Name name) throws ClusterException {
        Inode inode = changeable(user, path, name);
        List<XAttr> attributes = new ArrayList<>(tree.xattrs(inode.id()));
        if (!attributes.removeIf(attribute -> attribute.name().equals(name))) {
            throw absent(ErrorCode.FAILED, path, name);
        }
        return Decision.of(inode.id(), List.of(new Edit.SetXAttrs(inode.id(), attributes)));
    }

    private Inode changeable(User user, FsPath path, XAttr.Name name) throws ClusterException {
        requireVisible(user, name);
        Lookup lookup = Lookup.of(tree, user, path);
        boolean isSticky = lookup.inode().isDirectory()
                && lookup.inode().attributes().mode().isSticky();
        return (isSticky ? lookup.requireOwner() : lookup.require(Mode.WRITE)).inode();
    }

    private static boolean isVisible(User user, XAttr.Name name) {
        return name.namespace() == XAttr.Namespace.USER
                || (name.namespace() == XAttr.Namespace.TRUSTED && user.isSuperuser());
    }

    private static void requireVisible(User user, XAttr.Name name) throws ClusterException {
        if (!isVisible(user, name)) {
            throw new ClusterException(
                    ErrorCode.ACCESS_DENIED,
                    user.name() + " may not use the extended attribute " + name + ". Start its name with 'user.'.");
        }
    }

    private static ClusterException absent(ErrorCode code, FsPath path, XAttr.Name name) {
        return new ClusterException(code, path + " has no extended attribute " + name + ".");
    }
}
