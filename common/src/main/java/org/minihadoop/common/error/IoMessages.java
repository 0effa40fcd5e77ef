package org.minihadoop.common.error;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Map;

/** Words for the JDK's I/O exceptions, several of which give only a path and leave the cause to their class name. */
final class IoMessages {
    private static final Map<Class<?>, String> CAUSES = Map.of(
            NoSuchFileException.class, "No such file or directory",
            AccessDeniedException.class, "Permission denied",
            FileAlreadyExistsException.class, "File exists",
            NotDirectoryException.class, "Not a directory",
            DirectoryNotEmptyException.class, "Directory is not empty");

    private IoMessages() {}

    static String describe(IOException failure) {
        String message = failure.getMessage();
        if (message == null) {
            return failure.getClass().getSimpleName();
        }
        String cause = CAUSES.get(failure.getClass());
        return cause == null ? message : message + ": " + cause;
    }
}
