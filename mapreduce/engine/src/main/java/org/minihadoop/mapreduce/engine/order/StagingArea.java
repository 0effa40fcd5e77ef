package org.minihadoop.mapreduce.engine.order;

import java.io.IOException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.stored.StoredPath;

/** Where on the default filesystem jobs keep their own files. Each user has a directory there. */
public record StagingArea(String root) {
    public static final String KEY = "yarn.app.mapreduce.am.staging-dir";
    private static final Mode PRIVATE = new Mode(0700);
    private static final Mode SHARED = new Mode(01777);

    public static StagingArea from(Settings settings) {
        return new StagingArea(settings.string(KEY, "/tmp/hadoop-yarn/staging"));
    }

    /** It lasts as long as the job. */
    public String directoryOf(String user, JobId job) {
        return root + "/" + user + "/.staging/" + job;
    }

    public String engineJarsOf(String user) {
        return root + "/" + user + "/minihadoop-jars";
    }

    public String historyOf(String user) {
        return root + "/" + user + "/minihadoop-history";
    }

    /** Makes the user's directory, for that user alone. Any directory that it makes above that is open to all. */
    public void claim(String user, FileSystems fileSystems) throws IOException {
        StoredPath own = StoredPath.of(fileSystems, root).child(user);
        try {
            if (!own.exists()) {
                createShared(own.parent());
                own.createDirectory(PRIVATE);
            }
        } catch (ClusterException refusal) {
            if (!refusal.is(ErrorCode.ACCESS_DENIED)) {
                throw refusal;
            }
            throw new ClusterException(
                    ErrorCode.ACCESS_DENIED,
                    "Jobs keep their files in " + own + ", which " + user + " may not make. Have the cluster's owner"
                            + " make " + root + " with mode 1777, or set " + KEY + ".",
                    refusal);
        }
    }

    private static void createShared(StoredPath directory) throws IOException {
        if (!directory.exists()) {
            createShared(directory.parent());
            directory.createDirectory(SHARED);
        }
    }
}
