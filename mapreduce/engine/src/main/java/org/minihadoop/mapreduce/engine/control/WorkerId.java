package org.minihadoop.mapreduce.engine.control;

/** Names a worker: for one in a container, by the container's id. */
public record WorkerId(String name) {
    @Override
    public String toString() {
        return name;
    }
}
