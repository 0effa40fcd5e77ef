package org.minihadoop.yarn.nodemanager.localization;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Objects;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.yarn.protocol.LocalResource;

/** Reads a resource's source with the rights of the application's user. */
record Downloader(Settings settings) {
    /** Unlike in its address, nothing in a location is escaped. */
    static Location locationOf(LocalResource resource) {
        URI address = resource.location();
        if (address.getScheme() == null || address.getPath() == null) {
            throw new BadInputException(
                    "The resource '" + address + "' needs a full address, such as hdfs://host:port/path.");
        }
        return new Location(
                address.getScheme(),
                Objects.requireNonNullElse(address.getAuthority(), ""),
                FsPath.ROOT.resolve(address.getPath()));
    }

    void download(LocalResource resource, Identity identity, Path target) throws IOException {
        Location source = locationOf(resource);
        try (FileSystems fileSystems = new FileSystems(settings, identity)) {
            FileSystem files = fileSystems.get(source);
            FileStatus status = files.status(source.path());
            if (status.modifiedMillis() != resource.modifiedMillis()) {
                throw new ClusterException(
                        ErrorCode.FAILED,
                        "it has changed since the application named it (modified at "
                                + Instant.ofEpochMilli(status.modifiedMillis()) + ", not "
                                + Instant.ofEpochMilli(resource.modifiedMillis()) + "). Submit again.");
            }
            if (resource.visibility() == LocalResource.Visibility.PUBLIC) {
                requirePublic(files, status);
            }
            copy(files, status, target);
        }
    }

    /** A public copy is given to later containers of any user, with no further check. */
    private static void requirePublic(FileSystem files, FileStatus status) throws IOException {
        boolean isPublic = (status.mode().otherAccess() & Mode.READ) != 0;
        for (FsPath path = status.path(); isPublic && !path.isRoot(); path = path.parent()) {
            isPublic = (files.status(path.parent()).mode().otherAccess() & Mode.EXECUTE) != 0;
        }
        if (!isPublic) {
            throw new ClusterException(
                    ErrorCode.ACCESS_DENIED,
                    "it is marked PUBLIC, but not everyone may read it. Change its permissions, or mark it PRIVATE.");
        }
    }

    private static void copy(FileSystem files, FileStatus source, Path target) throws IOException {
        if (source.isDirectory()) {
            Files.createDirectory(target);
            for (FileStatus child : files.list(source.path())) {
                copy(files, child, target.resolve(child.name()));
            }
        } else {
            try (FileInput in = files.open(source.path());
                    FileChannel out =
                            FileChannel.open(target, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                in.transferTo(out);
            }
            Unpacker.protect(target);
        }
    }
}
