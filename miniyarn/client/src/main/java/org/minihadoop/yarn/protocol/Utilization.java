package org.minihadoop.yarn.protocol;

/** What containers were measured to use, as opposed to what they were granted. */
public record Utilization(int memoryMegabytes, float cores) {
    public static final Utilization NONE = new Utilization(0, 0);
}
