package org.minihadoop.yarn.nodemanager.processes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.minihadoop.common.storage.VersionFile;
import org.minihadoop.yarn.nodemanager.host.Host;
import org.minihadoop.yarn.protocol.ContainerId;

/**
 * Notes a container's leader beside its working directory, for whoever must end it once its NodeManager is dead. It is
 * not synced: no process survives a power cut.
 */
public final class FamilyFile {
    private static final int FORMAT_VERSION = 1;

    private FamilyFile() {}

    public static Path beside(Path workingDirectory) {
        return workingDirectory.resolveSibling(workingDirectory.getFileName() + ".leader");
    }

    public static void write(Path workingDirectory, ProcessFamily family, Host host) throws IOException {
        Files.writeString(
                beside(workingDirectory),
                FORMAT_VERSION + " " + host.bootId() + " " + family.leader() + " " + family.startTicks() + "\n");
    }

    /** The NodeManager may have died before it wrote the file, or the machine may have restarted since. */
    static ProcessFamily read(ContainerId container, Path workingDirectory, Host host) throws IOException {
        Path file = beside(workingDirectory);
        String text = Files.exists(file) ? Files.readString(file, ISO_8859_1) : "";
        Matcher note =
                Pattern.compile("(\\d{1,9}) (\\S+) (\\d{1,18}) (\\d{1,18})\n").matcher(text);
        if (!note.matches() || !note.group(2).equals(host.bootId())) {
            return ProcessFamily.byMarkAlone(container, 0);
        }
        VersionFile.requireKnown(file, Long.parseLong(note.group(1)), FORMAT_VERSION);
        long leader = Long.parseLong(note.group(3));
        long startTicks = Long.parseLong(note.group(4));
        return host.process(leader)
                        .filter(process -> process.startTicks() == startTicks)
                        .isPresent()
                ? new ProcessFamily(container, leader, startTicks)
                : ProcessFamily.byMarkAlone(container, startTicks);
    }
}
