package org.minihadoop.dfs.namenode.inspection;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.dfs.namenode.image.Image;
import org.minihadoop.dfs.namenode.image.ImageFile;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.namespace.TreeCursor;
import org.minihadoop.dfs.namenode.store.Store;
import org.minihadoop.dfs.protocol.FsPath;

/** Shows every file and directory of an image, each directory before its entries. */
public final class ImageInspection {
    private static final int PAGE_SIZE = 1000;

    private final Tree tree;
    private final Viewer viewer;

    private ImageInspection(Tree tree, Viewer viewer) {
        this.tree = tree;
        this.viewer = viewer;
    }

    public static void run(Path directory, Viewer viewer) throws IOException {
        Image image = Image.open(directory);
        image.check();
        // Opening a store writes to it, and the image may be on another disk or read-only.
        Path scratch = Files.createTempDirectory("fsimage");
        try {
            for (ImageFile file : image.manifest().files()) {
                Files.copy(directory.resolve(file.name()), scratch.resolve(file.name()));
            }
            try (Store store = Store.open(scratch)) {
                Tree tree = new Tree(store);
                new ImageInspection(tree, viewer).show(FsPath.ROOT, tree.root());
            }
        } finally {
            FileTrees.delete(scratch);
        }
    }

    private void show(FsPath path, Inode inode) throws IOException {
        viewer.show(describe(path, inode));
        if (inode.hasChildren()) {
            TreeCursor entries = new TreeCursor(tree, inode.id(), PAGE_SIZE);
            for (Optional<Inode> entry = entries.next(); entry.isPresent(); entry = entries.next()) {
                show(path.child(entry.get().name()), entry.get());
            }
        }
    }

    private Map<String, @Nullable Object> describe(FsPath path, Inode inode) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("path", path.toString());
        fields.put("type", inode.isDirectory() ? "directory" : "file");
        fields.put("id", inode.id());
        fields.putAll(PlainValues.fieldsOf(inode.attributes()));
        if (inode.isDirectory()) {
            fields.putAll(PlainValues.fieldsOf(inode.directory()));
        } else {
            fields.putAll(PlainValues.fieldsOf(inode.file()));
            fields.put("blocks", PlainValues.of(tree.blocksOf(inode, 0)));
        }
        fields.put("xattrs", PlainValues.of(tree.xattrs(inode.id())));
        return fields;
    }
}
