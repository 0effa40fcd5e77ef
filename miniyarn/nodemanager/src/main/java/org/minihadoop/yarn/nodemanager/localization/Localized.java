package org.minihadoop.yarn.nodemanager.localization;

import java.nio.file.Path;
import java.util.Map;
import org.minihadoop.yarn.protocol.LocalResource;

/**
 * A container's resources, ready on this node.
 *
 * @param paths by the name under which the container wants each
 */
public record Localized(Map<String, Path> paths, Tally fetched, Tally cached, long millis) {
    /** Some of the resources, and the size of their sources. */
    public record Tally(int files, long bytes) {
        static final Tally NONE = new Tally(0, 0);

        Tally plus(LocalResource resource) {
            return new Tally(files + 1, bytes + resource.size());
        }
    }

    /** The value of Hadoop's {@code LOCALIZATION_COUNTERS}. */
    public String counters() {
        return fetched.bytes() + "," + cached.bytes() + "," + fetched.files() + "," + cached.files() + "," + millis;
    }
}
