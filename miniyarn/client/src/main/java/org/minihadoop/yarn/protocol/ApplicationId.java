package org.minihadoop.yarn.protocol;

/** Names an application: the ResourceManager's start time and a sequence number. */
public record ApplicationId(long clusterTimestamp, int number) implements Comparable<ApplicationId> {
    public static ApplicationId parse(String text) {
        IdText id = new IdText(text, "application_1700000000000_0001");
        return id.require(3).application(1);
    }

    /** The part that attempt, container and job ids repeat, such as {@code 1700000000000_0001}. */
    public String suffix() {
        return clusterTimestamp + "_" + IdText.pad(number, 4);
    }

    @Override
    public int compareTo(ApplicationId other) {
        int byCluster = Long.compare(clusterTimestamp, other.clusterTimestamp);
        return byCluster != 0 ? byCluster : Integer.compare(number, other.number);
    }

    @Override
    public String toString() {
        return "application_" + suffix();
    }
}
