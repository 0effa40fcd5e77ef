package org.minihadoop.dfs.namenode;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.namenode.editlog.EditBatch;
import org.minihadoop.dfs.namenode.metadata.NameDirectories;
import org.minihadoop.dfs.namenode.namespace.Attributes;
import org.minihadoop.dfs.namenode.namespace.DirectoryContents;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Place;
import org.minihadoop.dfs.namenode.service.Requesters;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.Quota;

/** Makes a new file system. */
public final class NameNodeFormat {
    private static final Mode PUBLIC = new Mode(0755);
    private static final Mode SHARED = new Mode(01777);

    private NameNodeFormat() {}

    /** The name directories that are not empty, and so are not formatted without a yes. */
    public static List<Path> directoriesWithData(Settings settings) throws IOException {
        return NameDirectories.holdingData(settings);
    }

    /** Makes {@code /tmp}, the owner's home, and the cluster secret if there is none. Returns the new cluster's id. */
    public static String format(Settings settings, Storage storage, boolean mayWipe) throws IOException {
        try (NameDirectories directories = NameDirectories.lock(settings, storage)) {
            List<Path> used = directoriesWithData(settings);
            if (!mayWipe && !used.isEmpty()) {
                throw new ClusterException(
                        ErrorCode.BAD_STORAGE,
                        used.get(0)
                                + " is not empty, and formatting it would lose every file in the file system. If that is "
                                + "what you want, run 'hdfs namenode -format -force'.");
            }
            ClusterSecret.createIfAbsent(settings, storage);
            return directories
                    .format(firstEdits(Requesters.superuserGroup(settings)))
                    .clusterId();
        }
    }

    private static EditBatch firstEdits(String group) {
        String owner = Identity.operatingSystemUser();
        Attributes attributes =
                new Attributes(owner, group, PUBLIC, Clock.system().millis(), 0);
        long root = Place.DELETED + 1;
        long homes = root + 1;
        DirectoryContents empty = DirectoryContents.EMPTY;
        EditBatch.Builder edits = new EditBatch.Builder(1);
        // Hadoop's root has this quota, and its shell prints it.
        edits.add(new Edit.Create(
                new Inode(root, Place.ROOT, attributes, empty.withQuota(new Quota(Long.MAX_VALUE, Quota.UNLIMITED)))));
        edits.add(new Edit.Create(new Inode(homes, new Place(root, "user"), attributes, empty)));
        edits.add(new Edit.Create(new Inode(homes + 1, new Place(homes, owner), attributes, empty)));
        edits.add(new Edit.Create(new Inode(homes + 2, new Place(root, "tmp"), attributes.withMode(SHARED), empty)));
        return edits.build();
    }
}
