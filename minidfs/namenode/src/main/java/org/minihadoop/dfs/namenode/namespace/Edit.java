package org.minihadoop.dfs.namenode.namespace;

import java.util.List;
import org.minihadoop.common.rpc.CallId;
import org.minihadoop.dfs.protocol.Quota;
import org.minihadoop.dfs.protocol.XAttr;

/**
 * One change to the namespace. It carries every choice, ids and times included, so applying it cannot be refused. Live
 * calls and the replay of the log both come through {@link #applyTo}.
 */
public sealed interface Edit {
    void applyTo(TreeEditor tree);

    record Create(Inode inode) implements Edit {
        @Override
        public void applyTo(TreeEditor tree) {
            tree.create(inode);
        }
    }

    record SetAttributes(long id, Attributes attributes) implements Edit {
        @Override
        public void applyTo(TreeEditor tree) {
            tree.setAttributes(id, attributes);
        }
    }

    record SetQuota(long id, Quota quota) implements Edit {
        @Override
        public void applyTo(TreeEditor tree) {
            tree.setQuota(id, quota);
        }
    }

    /** Follows the edits to the blocks that it describes. */
    record SetFile(long id, FileContents contents) implements Edit {
        @Override
        public void applyTo(TreeEditor tree) {
            tree.setFile(id, contents);
        }
    }

    record SetXAttrs(long id, List<XAttr> attributes) implements Edit {
        @Override
        public void applyTo(TreeEditor tree) {
            tree.setXAttrs(id, attributes);
        }
    }

    record Move(long id, Place destination, long timeMillis) implements Edit {
        @Override
        public void applyTo(TreeEditor tree) {
            tree.move(id, destination, timeMillis);
        }
    }

    /** Removes a file that has no blocks left or an empty directory. Any other directory joins the delete queue. */
    record Delete(long id, long timeMillis) implements Edit {
        @Override
        public void applyTo(TreeEditor tree) {
            tree.delete(id, timeMillis);
        }
    }

    /** Removes an inode of a tree in the delete queue, after its blocks or entries. */
    record Purge(long id) implements Edit {
        @Override
        public void applyTo(TreeEditor tree) {
            tree.purge(id);
        }
    }

    record PutBlock(StoredBlock block) implements Edit {
        @Override
        public void applyTo(TreeEditor tree) {
            tree.putBlock(block);
        }
    }

    record DropBlock(long blockId) implements Edit {
        @Override
        public void applyTo(TreeEditor tree) {
            tree.dropBlock(blockId);
        }
    }

    record IssueStamp(long stamp) implements Edit {
        @Override
        public void applyTo(TreeEditor tree) {
            tree.issueStamp(stamp);
        }
    }

    /** Passes over block ids that a lost part of history may have used. Inode ids and stamps move up as far. */
    record SkipIds(IdRange blockIds) implements Edit {
        @Override
        public void applyTo(TreeEditor tree) {
            tree.skipIds(blockIds);
        }
    }

    /** Records that a call has taken effect, so that a retry of it does not. */
    record Remember(CallId call, long timeMillis, long inodeId) implements Edit {
        @Override
        public void applyTo(TreeEditor tree) {
            tree.remember(call, timeMillis, inodeId);
        }
    }
}
