package org.minihadoop.mapreduce.engine.id;

import org.minihadoop.common.error.BadInputException;
import org.minihadoop.yarn.protocol.ApplicationId;

/** Names a job after the application that runs it. */
public record JobId(ApplicationId application) {
    private static final String PREFIX = "job_";

    public static JobId parse(String text) {
        if (!text.matches(PREFIX + "\\d{1,18}_\\d{1,9}")) {
            throw new BadInputException("'" + text + "' is not a job id such as job_1700000000000_0001.");
        }
        return new JobId(ApplicationId.parse("application_" + text.substring(PREFIX.length())));
    }

    @Override
    public String toString() {
        return PREFIX + application.suffix();
    }
}
