package org.minihadoop.mapreduce.engine.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.minihadoop.common.logging.PlainText;
import org.minihadoop.mapreduce.engine.counters.Counters;

/** Counters in the layout, and under the titles, that Hadoop prints. */
public final class CounterTable {
    private static final String HADOOP = "org.apache.hadoop.mapreduce.";
    private static final String FILE_SYSTEM = HADOOP + "FileSystemCounter";

    /** In the order in which they are shown. Users' groups come between the framework's and the formats'. */
    private static final Map<String, String> FIRST_GROUPS = table(
            FILE_SYSTEM,
            "File System Counters",
            HADOOP + "JobCounter",
            "Job Counters ",
            HADOOP + "TaskCounter",
            "Map-Reduce Framework");

    private static final Map<String, String> LAST_GROUPS = table(
            HADOOP + "lib.input.FileInputFormatCounter", "File Input Format Counters ",
            HADOOP + "lib.output.FileOutputFormatCounter", "File Output Format Counters ");

    private static final Map<String, String> TITLES = table("""
            NUM_FAILED_MAPS Failed map tasks
            NUM_FAILED_REDUCES Failed reduce tasks
            NUM_KILLED_MAPS Killed map tasks
            NUM_KILLED_REDUCES Killed reduce tasks
            TOTAL_LAUNCHED_MAPS Launched map tasks
            TOTAL_LAUNCHED_REDUCES Launched reduce tasks
            OTHER_LOCAL_MAPS Other local map tasks
            DATA_LOCAL_MAPS Data-local map tasks
            RACK_LOCAL_MAPS Rack-local map tasks
            MILLIS_MAPS Total time spent by all map tasks (ms)
            MILLIS_REDUCES Total time spent by all reduce tasks (ms)
            MAP_INPUT_RECORDS Map input records
            MAP_OUTPUT_RECORDS Map output records
            MAP_OUTPUT_BYTES Map output bytes
            MAP_OUTPUT_MATERIALIZED_BYTES Map output materialized bytes
            SPLIT_RAW_BYTES Input split bytes
            COMBINE_INPUT_RECORDS Combine input records
            COMBINE_OUTPUT_RECORDS Combine output records
            REDUCE_INPUT_GROUPS Reduce input groups
            REDUCE_SHUFFLE_BYTES Reduce shuffle bytes
            REDUCE_INPUT_RECORDS Reduce input records
            REDUCE_OUTPUT_RECORDS Reduce output records
            SPILLED_RECORDS Spilled Records
            SHUFFLED_MAPS Shuffled Maps\s
            MERGED_MAP_OUTPUTS Merged Map outputs
            GC_TIME_MILLIS GC time elapsed (ms)
            CPU_MILLISECONDS CPU time spent (ms)
            BYTES_READ Bytes Read
            BYTES_WRITTEN Bytes Written
            """);

    private CounterTable() {}

    /** A group of counters under its title. */
    public record Group(String name, String title, List<Row> rows) {}

    /** One counter under its title. */
    public record Row(String name, String title, long value) {}

    /** Ends with a line break. */
    public static String of(Counters counters) {
        StringBuilder table = new StringBuilder();
        int count = 0;
        for (Group group : groupsOf(counters)) {
            table.append("\t" + PlainText.escape(group.title()) + "\n");
            for (Row row : group.rows()) {
                table.append("\t\t" + PlainText.escape(row.title()) + "=" + row.value() + "\n");
                count++;
            }
        }
        return "Counters: " + count + "\n" + table;
    }

    /** In the order in which they are shown. */
    public static List<Group> groupsOf(Counters counters) {
        Map<String, String> titles = new LinkedHashMap<>(FIRST_GROUPS);
        for (String group : new TreeSet<>(counters.groups().keySet())) {
            if (!LAST_GROUPS.containsKey(group)) {
                titles.putIfAbsent(group, group);
            }
        }
        titles.putAll(LAST_GROUPS);
        List<Group> groups = new ArrayList<>();
        for (Map.Entry<String, String> group : titles.entrySet()) {
            Map<String, Long> values = counters.groups().getOrDefault(group.getKey(), Map.of());
            List<Row> rows = new ArrayList<>();
            for (Map.Entry<String, String> counter :
                    titlesIn(group.getKey(), values.keySet()).entrySet()) {
                rows.add(new Row(counter.getKey(), counter.getValue(), values.getOrDefault(counter.getKey(), 0L)));
            }
            if (!rows.isEmpty()) {
                groups.add(new Group(group.getKey(), group.getValue(), rows));
            }
        }
        return groups;
    }

    /** The title of each name, in the order in which they are shown. */
    private static Map<String, String> titlesIn(String group, Set<String> names) {
        Map<String, String> titles = new LinkedHashMap<>();
        if (group.startsWith(HADOOP)) {
            titles.putAll(TITLES);
            titles.keySet().retainAll(names);
        }
        for (String name : new TreeSet<>(names)) {
            titles.putIfAbsent(name, group.equals(FILE_SYSTEM) ? fileSystemTitle(name) : name);
        }
        return titles;
    }

    /** {@code HDFS_BYTES_READ} is "HDFS: Number of bytes read". */
    private static String fileSystemTitle(String name) {
        int end = Math.max(0, name.indexOf('_'));
        String what = name.substring(end).replace('_', ' ').toLowerCase(Locale.ROOT);
        return name.substring(0, end) + ": Number of" + what;
    }

    private static Map<String, String> table(String lines) {
        Map<String, String> table = new LinkedHashMap<>();
        for (String line : lines.stripTrailing().split("\n", -1)) {
            table.put(line.substring(0, line.indexOf(' ')), line.substring(line.indexOf(' ') + 1));
        }
        return table;
    }

    private static Map<String, String> table(String... keysAndValues) {
        Map<String, String> table = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            table.put(keysAndValues[i], keysAndValues[i + 1]);
        }
        return table;
    }
}
