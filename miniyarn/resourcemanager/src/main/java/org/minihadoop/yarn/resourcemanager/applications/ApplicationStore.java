package org.minihadoop.yarn.resourcemanager.applications;

import java.io.IOException;
import java.util.List;
import org.minihadoop.yarn.protocol.ApplicationId;

/** Where applications are kept across restarts. */
public interface ApplicationStore {
    /**
     * What a ResourceManager starts from.
     *
     * @param epoch how many have run on this store before it
     * @param clusterTimestamp the start of its application ids: the time, made later than any used before
     */
    record Inheritance(long epoch, long clusterTimestamp, List<SavedApplication> applications) {}

    /** Returns once the changes are on disk. */
    void write(List<SavedApplication> saved, List<ApplicationId> removed) throws IOException;
}
