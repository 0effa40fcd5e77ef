package org.minihadoop.yarn.protocol;

/** An amount of memory and of virtual cores. */
public record Resource(long memoryMegabytes, int cores) {
    public static final Resource NONE = new Resource(0, 0);

    public Resource plus(Resource other) {
        return new Resource(memoryMegabytes + other.memoryMegabytes, cores + other.cores);
    }

    public Resource minus(Resource other) {
        return new Resource(memoryMegabytes - other.memoryMegabytes, cores - other.cores);
    }

    /** The smaller amount of each kind. */
    public Resource min(Resource other) {
        return new Resource(Math.min(memoryMegabytes, other.memoryMegabytes), Math.min(cores, other.cores));
    }

    /** The larger amount of each kind. */
    public Resource max(Resource other) {
        return new Resource(Math.max(memoryMegabytes, other.memoryMegabytes), Math.max(cores, other.cores));
    }

    @Override
    public String toString() {
        return memoryMegabytes + " MB and " + cores + (cores == 1 ? " core" : " cores");
    }
}
