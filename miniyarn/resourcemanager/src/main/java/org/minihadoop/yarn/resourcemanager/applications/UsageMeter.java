package org.minihadoop.yarn.resourcemanager.applications;

import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.Resource;

/** What an application holds, and the sum of that over time. */
final class UsageMeter {
    private static final long MILLIS_PER_SECOND = 1000;

    private Resource used = Resource.NONE;
    private long megabyteMillis;
    private long coreMillis;
    private long lastMillis;

    void restore(ApplicationReport.Usage saved) {
        megabyteMillis = saved.megabyteSeconds() * MILLIS_PER_SECOND;
        coreMillis = saved.coreSeconds() * MILLIS_PER_SECOND;
    }

    /** The amount is negative when something is given back. */
    void add(Resource amount, long nowMillis) {
        long elapsed = Math.max(0, nowMillis - lastMillis);
        megabyteMillis += used.memoryMegabytes() * elapsed;
        coreMillis += used.cores() * elapsed;
        lastMillis = nowMillis;
        used = used.plus(amount);
    }

    ApplicationReport.Usage read(int containers, long nowMillis) {
        add(Resource.NONE, nowMillis);
        return new ApplicationReport.Usage(
                containers, used, megabyteMillis / MILLIS_PER_SECOND, coreMillis / MILLIS_PER_SECOND);
    }
}
