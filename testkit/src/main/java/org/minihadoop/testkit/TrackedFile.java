package org.minihadoop.testkit;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A file under a {@link PowerCutStorage}, whatever its name becomes, with what it held at its last sync. */
final class TrackedFile {
    // A disk writes a sector whole or not at all.
    private static final int SECTOR_BYTES = 512;

    private final FileChannel channel;
    private final Object inode;
    private byte @Nullable [] beforeChanges;
    private int holders;

    TrackedFile(Path path, Object inode) throws IOException {
        this.channel = FileChannel.open(path, READ, WRITE);
        this.inode = inode;
    }

    Object inode() {
        return inode;
    }

    void hold() {
        holders++;
    }

    /** Says whether there is nothing more to track. */
    boolean release() throws IOException {
        boolean isSettled = --holders == 0 && beforeChanges == null;
        if (isSettled) {
            channel.close();
        }
        return isSettled;
    }

    void write(ByteBuffer bytes, long position) throws IOException {
        beforeChanges = syncedBytes();
        channel.position(position);
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
    }

    void truncate(long length) throws IOException {
        beforeChanges = syncedBytes();
        channel.truncate(length);
    }

    void sync() {
        beforeChanges = null;
    }

    byte[] syncedBytes() throws IOException {
        return beforeChanges == null ? presentBytes() : beforeChanges;
    }

    /** Leaves the old length or the new, and of each sector the old bytes or the new. */
    void closeAfterCut(BooleanSupplier survives) throws IOException {
        try (channel) {
            byte[] old = beforeChanges;
            if (old != null) {
                byte[] present = presentBytes();
                byte[] left = Arrays.copyOf(old, survives.getAsBoolean() ? present.length : old.length);
                int common = Math.min(left.length, present.length);
                for (int start = 0; start < common; start += SECTOR_BYTES) {
                    if (survives.getAsBoolean()) {
                        System.arraycopy(present, start, left, start, Math.min(SECTOR_BYTES, common - start));
                    }
                }
                write(ByteBuffer.wrap(left), 0);
                channel.truncate(left.length);
            }
        }
    }

    private byte[] presentBytes() throws IOException {
        return Channels.newInputStream(channel.position(0)).readNBytes(Math.toIntExact(channel.size()));
    }
}
