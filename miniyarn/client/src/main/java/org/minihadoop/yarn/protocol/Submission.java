package org.minihadoop.yarn.protocol;

import java.util.Optional;

/**
 * An application, as handed to the ResourceManager.
 *
 * @param master empty for an unmanaged master, which the submitter runs outside the cluster
 * @param modifiers who else may kill or change it, in Hadoop's notation: {@code *}, or {@code ann,bob staff}
 */
public record Submission(
        ApplicationId id, Description description, Optional<Master> master, Retries retries, String modifiers) {
    public Submission(ApplicationId id, Description description, Optional<Master> master, Retries retries) {
        this(id, description, master, retries, "");
    }

    /** The container that the master runs in. */
    public record Master(Resource resources, LaunchContext launch) {}

    /**
     * What happens when a master fails.
     *
     * @param maxAttempts 0 for the cluster's default
     * @param keepsContainers whether running containers pass to the next attempt
     * @param failureMemoryMillis how long a failure counts against the limit; not positive means for ever
     */
    public record Retries(int maxAttempts, boolean keepsContainers, long failureMemoryMillis) {
        public static final Retries DEFAULT = upTo(0);

        public static Retries upTo(int maxAttempts) {
            return new Retries(maxAttempts, false, -1);
        }
    }

    public static Submission of(ApplicationId id, Description description, Master master) {
        return new Submission(id, description, Optional.of(master), Retries.DEFAULT);
    }

    public static Submission unmanaged(ApplicationId id, Description description) {
        return new Submission(id, description, Optional.empty(), Retries.DEFAULT);
    }
}
