package org.minihadoop.mapreduce.api;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** The files that jobs read and write. A path with no scheme is on the default filesystem. */
public interface JobFiles {
    /** Opens a file, decompressing it if its name says that it is compressed. */
    InputStream open(String path) throws IOException;

    /** Creates or replaces a file, and any missing directory above it. */
    OutputStream create(String path) throws IOException;

    boolean exists(String path) throws IOException;

    /** The files that a job would read if given this path as input, in order of name. */
    List<String> list(String path) throws IOException;

    /** Deletes a file, or a directory with all that is in it. A path that does not exist is left so. */
    void delete(String path) throws IOException;
}
