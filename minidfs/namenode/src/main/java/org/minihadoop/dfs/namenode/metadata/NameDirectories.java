package org.minihadoop.dfs.namenode.metadata;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.namenode.editlog.EditBatch;
import org.minihadoop.dfs.namenode.editlog.LogWriter;
import org.slf4j.LoggerFactory;

/** All the NameNode's directories, locked against a second process. The first also holds the live store. */
public final class NameDirectories implements Closeable {
    public static final String KEY = "dfs.namenode.name.dir";

    private final List<NameDirectory> directories;
    private final Resources locks;

    private NameDirectories(List<NameDirectory> directories, Resources locks) {
        this.directories = directories;
        this.locks = locks;
    }

    public static NameDirectories lock(Settings settings, Storage storage) throws IOException {
        List<NameDirectory> directories = configured(settings, storage);
        return Resources.open(locks -> {
            for (NameDirectory directory : directories) {
                locks.add(directory.lock());
            }
            return new NameDirectories(directories, locks);
        });
    }

    /** Those that are not empty, whether or not what they hold is ours. */
    public static List<Path> holdingData(Settings settings) throws IOException {
        List<Path> paths = new ArrayList<>();
        for (NameDirectory directory : configured(settings, Storage.disk())) {
            if (directory.holdsData()) {
                paths.add(directory.path());
            }
        }
        return paths;
    }

    /** Wipes the directories, and starts a new file system with these edits. */
    public ClusterIdentity format(EditBatch firstEdits) throws IOException {
        for (NameDirectory directory : directories) {
            directory.wipe();
        }
        ClusterIdentity identity = ClusterIdentity.random();
        for (NameDirectory directory : directories) {
            try (LogWriter log = directory.createLog(0)) {
                log.append(List.of(firstEdits));
            }
            directory.markFormatted(identity);
        }
        return identity;
    }

    public void replaceWith(History history) throws IOException {
        for (NameDirectory directory : directories) {
            directory.replaceWith(history);
        }
    }

    List<NameDirectory> all() {
        return directories;
    }

    /** Reads every directory, after mending from the best any that is new, behind or damaged. */
    List<History> recover() throws IOException {
        Map<NameDirectory, History> intact = new LinkedHashMap<>();
        Map<NameDirectory, ClusterException> damaged = new LinkedHashMap<>();
        for (NameDirectory directory : formatted()) {
            try {
                intact.put(directory, directory.read());
            } catch (ClusterException damage) {
                damaged.put(directory, damage);
            }
        }
        Optional<History> best = intact.values().stream()
                .max(Comparator.comparingLong(history -> history.log().lastTxid()));
        for (Map.Entry<NameDirectory, ClusterException> entry : damaged.entrySet()) {
            if (best.isEmpty()
                    || entry.getKey().highestTxid() > best.get().log().lastTxid()) {
                throw beyondRepair(entry.getValue());
            }
            LoggerFactory.getLogger(NameDirectories.class).warn(entry.getValue().getMessage());
        }
        List<History> histories = new ArrayList<>();
        for (NameDirectory directory : directories) {
            histories.add(levelWith(best.orElseThrow(), directory, intact.get(directory)));
        }
        return histories;
    }

    @Override
    public void close() throws IOException {
        locks.close();
    }

    private static History levelWith(History best, NameDirectory directory, @Nullable History own) throws IOException {
        if (own != null && own.log().lastTxid() == best.log().lastTxid()) {
            directory.images().setAsideAfter(own.image().txid());
            return own;
        }
        LoggerFactory.getLogger(NameDirectories.class)
                .warn("Restoring {} from another name directory.", directory.path());
        directory.replaceWith(best);
        return directory.read();
    }

    private List<NameDirectory> formatted() throws IOException {
        Map<Path, String> clusterIds = new LinkedHashMap<>();
        for (NameDirectory directory : directories) {
            directory.identity().ifPresent(identity -> clusterIds.put(directory.path(), identity.clusterId()));
        }
        if (clusterIds.isEmpty()) {
            throw new ClusterException(
                    ErrorCode.BAD_STORAGE,
                    directories.get(0).path() + " is not formatted. For a new file system run 'hdfs namenode -format'; "
                            + "to bring back a lost one, 'hdfs namenode -importCheckpoint'.");
        }
        if (Set.copyOf(clusterIds.values()).size() > 1) {
            throw new ClusterException(
                    ErrorCode.BAD_STORAGE,
                    "The name directories belong to different clusters: " + clusterIds + ". Correct " + KEY + ".");
        }
        return directories.stream()
                .filter(directory -> clusterIds.containsKey(directory.path()))
                .toList();
    }

    private static ClusterException beyondRepair(ClusterException damage) {
        return new ClusterException(
                ErrorCode.BAD_STORAGE,
                damage.getMessage()
                        + " Starting would lose acknowledged changes. Restore the directory from a backup, or "
                        + "move it aside and run 'hdfs namenode -importCheckpoint'.",
                damage);
    }

    private static List<NameDirectory> configured(Settings settings, Storage storage) {
        List<Path> paths = settings.paths(KEY, "${hadoop.tmp.dir}/dfs/name");
        if (paths.isEmpty() || Set.copyOf(paths).size() < paths.size()) {
            throw settings.invalid(KEY, "one or more different directories");
        }
        return paths.stream().map(path -> new NameDirectory(storage, path)).toList();
    }
}
