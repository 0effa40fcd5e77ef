package org.minihadoop.yarn.nodemanager.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The machine's processes and counters. A process may end at any moment, and is then simply absent or zero. */
public interface Host {
    /** The unit of {@link ProcessInfo}'s times. */
    int TICKS_PER_SECOND = 100;

    /** Bytes through the machine's network interfaces since it started, loopback aside. */
    record Traffic(long receivedBytes, long sentBytes) {}

    static Host local() throws IOException {
        return new LinuxHost();
    }

    /** Differs between machines, and between two boots of one. */
    String bootId();

    long memoryBytes() throws IOException;

    Traffic traffic() throws IOException;

    /** A command that runs a bash script as the leader of a new session, under the id of the process started. */
    List<String> inNewSession(Path script);

    /** Every process that has not ended. */
    List<ProcessInfo> processes() throws IOException;

    Optional<ProcessInfo> process(long id);

    /** Whether a process was started with this {@code NAME=value} in its environment. */
    boolean hasVariable(long id, String assignment);

    /** The physical memory that a process holds. Mapped files do not count, since the kernel can take them back. */
    long residentBytes(long id);

    /** The same, but with pages that processes share divided among them. It is much slower to measure. */
    long proportionalBytes(long id);
}
