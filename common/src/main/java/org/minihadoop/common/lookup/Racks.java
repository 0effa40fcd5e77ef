package org.minihadoop.common.lookup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;

/** Finds a host's rack, from Hadoop's topology table or script. Both are read afresh each time, so a call may wait. */
public final class Racks {
    public static final String DEFAULT_RACK = "/default-rack";

    private static final String TABLE_KEY = "net.topology.table.file.name";
    private static final String SCRIPT_KEY = "net.topology.script.file.name";

    private final Optional<Path> table;
    private final Optional<String> script;

    private Racks(Optional<Path> table, Optional<String> script) {
        this.table = table;
        this.script = script;
    }

    public static Racks from(Settings settings) {
        Optional<Path> table =
                settings.optional(TABLE_KEY).isPresent() ? Optional.of(settings.path(TABLE_KEY, "")) : Optional.empty();
        return new Racks(table, settings.optional(SCRIPT_KEY));
    }

    /** The table is asked first, then the script. A host that neither knows is on the default rack. */
    public String rackOf(String host) throws IOException {
        Optional<String> rack = table.isPresent() ? inTable(table.get(), host) : Optional.empty();
        if (rack.isEmpty() && script.isPresent()) {
            rack = Programs.words(script.get(), host).orElseThrow(() -> scriptFailed(host)).stream()
                    .findFirst();
        }
        String name = rack.orElse(DEFAULT_RACK);
        return name.startsWith("/") ? name : "/" + name;
    }

    private static Optional<String> inTable(Path file, String host) throws IOException {
        for (String line : Files.readAllLines(file)) {
            List<String> words = Programs.split(line);
            if (words.size() >= 2 && words.get(0).equals(host)) {
                return Optional.of(words.get(1));
            }
        }
        return Optional.empty();
    }

    private ClusterException scriptFailed(String host) {
        return new ClusterException(
                ErrorCode.FAILED,
                "The topology script " + script.orElseThrow() + " failed for " + host + ". Correct it, or unset "
                        + SCRIPT_KEY + ".");
    }
}
