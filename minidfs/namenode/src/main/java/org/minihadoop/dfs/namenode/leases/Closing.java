package org.minihadoop.dfs.namenode.leases;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.FileContents;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;

/** The edits that settle a file's last block and close the file. */
public final class Closing {
    private Closing() {}

    /** Adds the edit that seals the block, or drops it if it is empty, and returns what that makes of the file. */
    public static FileContents seal(FileContents file, StoredBlock sealed, List<Edit> edits) {
        boolean isEmpty = sealed.length() == 0;
        edits.add(isEmpty ? new Edit.DropBlock(sealed.id()) : new Edit.PutBlock(sealed));
        return file.withBlocks(file.blockCount() - (isEmpty ? 1 : 0), sealed.end());
    }

    public static List<Edit> close(Inode inode, Optional<StoredBlock> sealed, long nowMillis) {
        List<Edit> edits = new ArrayList<>();
        FileContents file = sealed.isPresent() ? seal(inode.file(), sealed.get(), edits) : inode.file();
        edits.add(new Edit.SetFile(inode.id(), file.closed()));
        edits.add(new Edit.SetAttributes(inode.id(), inode.attributes().modifiedAt(nowMillis)));
        return edits;
    }
}
