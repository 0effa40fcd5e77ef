package org.minihadoop.mapreduce.engine.order;

import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.mapreduce.engine.stored.StoredPath;
import org.minihadoop.yarn.protocol.LocalResource;

/** A file that the master and every worker find in their working directory under this name. */
public record Attachment(String name, Kind kind, URI location, long size, long modifiedMillis) {
    /** What the file is for. */
    public enum Kind {
        /** One of MiniHadoop's own jars, for a cluster that does not have them. */
        ENGINE_JAR,
        USER_JAR,
        FILE,
        /** It appears unpacked, as a directory. */
        ARCHIVE
    }

    public static Attachment of(String name, Kind kind, StoredPath file) throws IOException {
        Optional<FileStatus> status = file.status();
        if (status.isEmpty()) {
            throw new ClusterException(
                    ErrorCode.FILE_NOT_FOUND, "The file " + file + ", which is to go with the job, does not exist.");
        }
        return new Attachment(
                name, kind, file.toUri(), status.get().length(), status.get().modifiedMillis());
    }

    public LocalResource toResource() {
        return new LocalResource(
                location,
                size,
                modifiedMillis,
                kind == Kind.ARCHIVE ? LocalResource.Type.ARCHIVE : LocalResource.Type.FILE,
                // A node keeps private files from one job to the next, and ours never change under their name.
                kind == Kind.ENGINE_JAR ? LocalResource.Visibility.PRIVATE : LocalResource.Visibility.APPLICATION,
                "");
    }
}
