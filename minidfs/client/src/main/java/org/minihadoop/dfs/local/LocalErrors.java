package org.minihadoop.dfs.local;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.attribute.UserPrincipalNotFoundException;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.protocol.FsPath;

/** Gives the local disk's failures the codes that a cluster gives for the same mistakes. */
final class LocalErrors {
    @FunctionalInterface
    interface Action {
        void run() throws IOException;
    }

    private LocalErrors() {}

    static <T> T get(FsPath path, Futures.Work<T> work) throws ClusterException {
        try {
            return work.run();
        } catch (IOException e) {
            throw translate(path, e);
        }
    }

    static void run(FsPath path, Action action) throws ClusterException {
        try {
            action.run();
        } catch (IOException e) {
            throw translate(path, e);
        }
    }

    static ClusterException translate(FsPath path, IOException failure) {
        if (failure instanceof UserPrincipalNotFoundException unknown) {
            return new ClusterException(
                    ErrorCode.INVALID_ARGUMENT,
                    "Cannot give " + path + " to '" + unknown.getName() + "': this machine has no such user or group.");
        }
        return new ClusterException(
                codeOf(failure), ClusterException.from(failure).getMessage(), failure);
    }

    private static ErrorCode codeOf(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return ErrorCode.FILE_NOT_FOUND;
        }
        if (failure instanceof FileAlreadyExistsException) {
            return ErrorCode.FILE_EXISTS;
        }
        if (failure instanceof AccessDeniedException) {
            return ErrorCode.ACCESS_DENIED;
        }
        if (failure instanceof DirectoryNotEmptyException) {
            return ErrorCode.DIRECTORY_NOT_EMPTY;
        }
        // The JDK has no class for the rest, only the C library's words.
        String reason = failure instanceof FileSystemException known ? String.valueOf(known.getReason()) : "";
        return switch (reason) {
            case "Not a directory" -> ErrorCode.PARENT_NOT_DIRECTORY;
            case "Is a directory" -> ErrorCode.FILE_EXISTS;
            case "Directory not empty" -> ErrorCode.DIRECTORY_NOT_EMPTY;
            case "Operation not permitted" -> ErrorCode.ACCESS_DENIED;
            default -> ErrorCode.FAILED;
        };
    }
}
