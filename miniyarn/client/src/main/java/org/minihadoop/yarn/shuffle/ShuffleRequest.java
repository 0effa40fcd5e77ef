package org.minihadoop.yarn.shuffle;

import java.util.List;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.yarn.protocol.ApplicationId;

/** Asks one node for one partition of some maps' output. The reply is a {@link SegmentHeader} and its bytes for each. */
public record ShuffleRequest(ApplicationId job, int partition, List<String> mapAttempts) {
    public static final String PATH = "/mapOutput";

    /** As many maps as surely fit in the request line that Apache's service accepts. */
    public static final int MOST_MAPS = 64;

    /** Reads the values of the query's {@code job}, {@code reduce} and {@code map}. */
    public static ShuffleRequest parse(String job, String reduce, String maps) {
        if (!job.startsWith("job_") || !reduce.matches("[0-9]{1,9}")) {
            throw new BadInputException("A request for map output needs a job id and the number of a reducer.");
        }
        return new ShuffleRequest(
                ApplicationId.parse("application" + job.substring("job".length())),
                Integer.parseInt(reduce),
                List.of(maps.split(",", -1)));
    }

    /** The path and query of the GET request. */
    public String target() {
        return PATH + "?job=job_" + job.suffix() + "&reduce=" + partition + "&map=" + String.join(",", mapAttempts);
    }
}
