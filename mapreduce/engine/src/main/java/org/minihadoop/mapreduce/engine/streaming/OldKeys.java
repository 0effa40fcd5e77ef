package org.minihadoop.mapreduce.engine.streaming;

import static java.util.Map.entry;

import java.util.HashMap;
import java.util.Map;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.keyfields.KeyFields;

/** The names from Hadoop 1 that Streaming jobs and tutorials still use. */
public final class OldKeys {
    private static final Map<String, String> TODAYS_NAMES = Map.ofEntries(
            entry("mapred.job.name", "mapreduce.job.name"),
            entry("mapred.job.queue.name", "mapreduce.job.queuename"),
            entry("mapred.job.priority", "mapreduce.job.priority"),
            entry("mapred.map.tasks", "mapreduce.job.maps"),
            entry("mapred.reduce.tasks", "mapreduce.job.reduces"),
            entry("mapred.task.timeout", "mapreduce.task.timeout"),
            entry("mapred.map.max.attempts", "mapreduce.map.maxattempts"),
            entry("mapred.reduce.max.attempts", "mapreduce.reduce.maxattempts"),
            entry("mapred.map.tasks.speculative.execution", "mapreduce.map.speculative"),
            entry("mapred.reduce.tasks.speculative.execution", "mapreduce.reduce.speculative"),
            entry("mapred.min.split.size", "mapreduce.input.fileinputformat.split.minsize"),
            entry("mapred.max.split.size", "mapreduce.input.fileinputformat.split.maxsize"),
            entry("mapred.input.dir.recursive", "mapreduce.input.fileinputformat.input.dir.recursive"),
            entry("mapred.line.input.format.linespermap", StreamInput.LINES_PER_MAP_KEY),
            entry("key.value.separator.in.input.line", StreamInput.KEY_SEPARATOR_KEY),
            entry("mapred.output.compress", "mapreduce.output.fileoutputformat.compress"),
            entry("mapred.output.compression.codec", "mapreduce.output.fileoutputformat.compress.codec"),
            entry("mapred.compress.map.output", "mapreduce.map.output.compress"),
            entry("mapred.map.output.compression.codec", "mapreduce.map.output.compress.codec"),
            entry("mapred.textoutputformat.separator", StreamOutput.SEPARATOR_KEY),
            entry("io.sort.mb", "mapreduce.task.io.sort.mb"),
            entry("map.output.key.field.separator", KeyFields.SEPARATOR_KEY),
            entry("mapred.output.key.comparator.class", StreamKeys.COMPARATOR_KEY),
            entry("mapred.text.key.comparator.options", StreamKeys.SORT_OPTIONS_KEY),
            entry("mapred.text.key.partitioner.options", StreamKeys.PARTITION_OPTIONS_KEY),
            entry("mapred.job.id", "mapreduce.job.id"),
            entry("mapred.tip.id", "mapreduce.task.id"),
            entry("mapred.task.id", "mapreduce.task.attempt.id"),
            entry("mapred.task.partition", "mapreduce.task.partition"),
            entry("mapred.task.is.map", "mapreduce.task.ismap"),
            entry("map.input.file", "mapreduce.map.input.file"),
            entry("map.input.start", "mapreduce.map.input.start"),
            entry("map.input.length", "mapreduce.map.input.length"));

    private OldKeys() {}

    /** An old name wins: it comes from the job's command line, and today's may come from a site file. */
    public static Settings underTodaysNames(Settings settings) {
        Map<String, String> renamed = new HashMap<>();
        TODAYS_NAMES.forEach((old, today) -> copy(settings, old, today, renamed));
        return settings.with(renamed);
    }

    static Settings alsoUnderOldNames(Settings settings) {
        Map<String, String> aliases = new HashMap<>();
        TODAYS_NAMES.forEach((old, today) -> copy(settings, today, old, aliases));
        return settings.with(aliases);
    }

    private static void copy(Settings settings, String from, String to, Map<String, String> target) {
        String value = settings.asMap().get(from);
        if (value != null) {
            target.put(to, value);
        }
    }
}
