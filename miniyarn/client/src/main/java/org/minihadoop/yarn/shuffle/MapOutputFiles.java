package org.minihadoop.yarn.shuffle;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.minihadoop.common.error.BadInputException;

/** Where a map leaves its output for the service to find. */
public record MapOutputFiles(Path directory) {
    private static final Pattern ATTEMPT = Pattern.compile("attempt_[0-9a-z_]{1,100}");

    /** {@code localDirectory} is any entry of the container's {@code LOCAL_DIRS}. */
    public static MapOutputFiles of(Path localDirectory, String mapAttempt) {
        if (!ATTEMPT.matcher(mapAttempt).matches()) {
            throw new BadInputException("A map attempt must look like attempt_1700000000000_0001_m_000000_0.");
        }
        return new MapOutputFiles(localDirectory.resolve("output").resolve(mapAttempt));
    }

    public Path data() {
        return directory.resolve("file.out");
    }

    public Path index() {
        return directory.resolve("file.out.index");
    }
}
