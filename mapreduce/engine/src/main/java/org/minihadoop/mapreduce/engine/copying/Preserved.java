package org.minihadoop.mapreduce.engine.copying;

import java.io.IOException;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.XAttr;

/** The letters after {@code -p}: replication, block size, user, group, permissions, times and extended attributes. */
public record Preserved(String letters) {
    public static final Preserved NOTHING = new Preserved("");
    public static final Preserved USUAL = new Preserved("rbugpt");

    public Preserved {
        if (!letters.matches("[rbugptx]*")) {
            throw new BadInputException(
                    "-p" + letters + " is not supported: the letters may be r, b, u, g, p, t and x.");
        }
    }

    /** Between clusters the block size is always kept, as in Hadoop, so that their default checksums can be compared. */
    CreateOptions createOptions(FileStatus source, boolean isOnCluster) {
        CreateOptions options = has('p') ? CreateOptions.OVERWRITE.withMode(source.mode()) : CreateOptions.OVERWRITE;
        if (!isOnCluster) {
            return options;
        }
        return (has('r') ? options.withReplication(source.replication()) : options).withBlockSize(source.blockSize());
    }

    void apply(FileSystem from, FileStatus source, FileSystem to, FsPath target) throws IOException {
        if (has('x') && from instanceof DfsFileSystem origin) {
            if (!(to instanceof DfsFileSystem destination)) {
                throw new BadInputException(
                        "-px needs a cluster as its target: local files get no extended attributes.");
            }
            for (XAttr attribute : origin.attributes().getAll(source.path())) {
                destination.attributes().set(target, attribute);
            }
        }
        if (has('r') && source.isFile() && from instanceof DfsFileSystem) {
            to.setReplication(target, source.replication());
        }
        if (has('t')) {
            to.setTimes(target, source.modifiedMillis(), source.isFile() ? source.accessedMillis() : -1);
        }
        if (has('p')) {
            to.setMode(target, source.mode());
        }
        if (has('u') || has('g')) {
            to.setOwner(target, has('u') ? source.owner() : null, has('g') ? source.group() : null);
        }
    }

    private boolean has(char letter) {
        return letters.indexOf(letter) >= 0;
    }
}
