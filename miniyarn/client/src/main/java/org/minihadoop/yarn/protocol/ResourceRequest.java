package org.minihadoop.yarn.protocol;

/**
 * One row of a master's table of wishes. It replaces the row with the same priority, request id and place.
 *
 * @param priority lower numbers are served first
 * @param place a host, a rack (which starts with a slash) or {@link #ANYWHERE}, whose count is the real total
 * @param relaxLocality false forbids granting at this row's level, which leaves only the places within it
 */
public record ResourceRequest(
        int priority, long requestId, String place, Resource resources, int count, boolean relaxLocality) {
    public static final String ANYWHERE = "*";

    public static boolean isRack(String place) {
        return place.startsWith("/");
    }
}
