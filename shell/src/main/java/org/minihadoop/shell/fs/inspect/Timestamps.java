package org.minihadoop.shell.fs.inspect;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.TimeZone;

/** Times as Hadoop prints them, without the start-up cost of a formatter. */
final class Timestamps {
    private static final int MINUTES_LENGTH = "2001-02-03 04:05".length();

    private Timestamps() {}

    static String localMinutes(long millis, TimeZone zone) {
        return utcSeconds(millis + zone.getOffset(millis)).substring(0, MINUTES_LENGTH);
    }

    static String utcSeconds(long millis) {
        LocalDateTime time = LocalDateTime.ofEpochSecond(Math.floorDiv(millis, 1000), 0, ZoneOffset.UTC);
        // LocalDateTime leaves out seconds that are zero.
        return time.toString().replace('T', ' ') + (time.getSecond() == 0 ? ":00" : "");
    }
}
