package org.minihadoop.yarn.protocol;

/** An amount of memory and of virtual cores. */
public record Resources(long memoryMegabytes, int cores) {
    public static final Resources NONE = new Resources(0, 0);

    public Resources plus(Resources other) {
        return new Resources(memoryMegabytes + other.memoryMegabytes, cores + other.cores);
    }

    public Resources minus(Resources other) {
        return new Resources(memoryMegabytes - other.memoryMegabytes, cores - other.cores);
    }

    /** The smaller amount of each kind. */
    public Resources min(Resources other) {
        return new Resources(Math.min(memoryMegabytes, other.memoryMegabytes), Math.min(cores, other.cores));
    }

    /** The larger amount of each kind. */
    public Resources max(Resources other) {
        return new Resources(Math.max(memoryMegabytes, other.memoryMegabytes), Math.max(cores, other.cores));
    }

    @Override
    public String toString() {
        return memoryMegabytes + " MB and " + cores + (cores == 1 ? " core" : " cores");
    }
}
