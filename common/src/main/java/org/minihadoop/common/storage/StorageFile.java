package org.minihadoop.common.storage;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;

/** A file open for writing. One thread may sync while another writes. Closing does not sync. */
public interface StorageFile extends Closeable {
    /** Writes all that remains in the buffer. */
    void write(ByteBuffer bytes, long position) throws IOException;

    void truncate(long length) throws IOException;

    /** Makes every write that has returned, and the file's length, durable. */
    void sync() throws IOException;
}
