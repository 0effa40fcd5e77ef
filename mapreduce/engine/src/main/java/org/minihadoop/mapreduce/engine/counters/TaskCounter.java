package org.minihadoop.mapreduce.engine.counters;

/** The counters that the engine keeps for every task, under Hadoop's names. */
public enum TaskCounter {
    MAP_INPUT_RECORDS,
    MAP_OUTPUT_RECORDS,
    MAP_OUTPUT_BYTES,
    MAP_OUTPUT_MATERIALIZED_BYTES,
    COMBINE_INPUT_RECORDS,
    COMBINE_OUTPUT_RECORDS,
    SPILLED_RECORDS,
    SHUFFLED_MAPS,
    REDUCE_SHUFFLE_BYTES,
    REDUCE_INPUT_GROUPS,
    REDUCE_INPUT_RECORDS,
    REDUCE_OUTPUT_RECORDS,
    BYTES_READ("org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter"),
    BYTES_WRITTEN("org.apache.hadoop.mapreduce.lib.output.FileOutputFormatCounter");

    private final String group;

    TaskCounter() {
        this("org.apache.hadoop.mapreduce.TaskCounter");
    }

    TaskCounter(String group) {
        this.group = group;
    }

    public String group() {
        return group;
    }
}
