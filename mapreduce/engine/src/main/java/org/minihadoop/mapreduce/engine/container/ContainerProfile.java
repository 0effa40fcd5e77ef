package org.minihadoop.mapreduce.engine.container;

import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.yarn.protocol.Resource;

/** What a master or worker is given to run in: its container's size, and the user's JVM options and variables. */
public record ContainerProfile(Resource resources, String javaOptions, Map<String, String> environment) {
    private static final int DEFAULT_MEGABYTES = 1024;
    private static final int LEAST_MEGABYTES = 128;
    private static final Pattern HEAP_OPTION = Pattern.compile("-Xmx(\\d{1,15}[kKmMgG]?)");

    public static ContainerProfile ofWorker(Settings settings, TaskType type) {
        String prefix = type == TaskType.MAP ? "mapreduce.map" : "mapreduce.reduce";
        String options = settings.string(prefix + ".java.opts", settings.string("mapred.child.java.opts", ""));
        return new ContainerProfile(
                new Resource(
                        megabytes(settings, prefix + ".memory.mb", options),
                        settings.positiveInteger(prefix + ".cpu.vcores", 1)),
                options,
                variables(
                        settings,
                        settings.optional(prefix + ".env").isPresent() ? prefix + ".env" : "mapred.child.env"));
    }

    public static ContainerProfile ofMaster(Settings settings) {
        String options = settings.string("yarn.app.mapreduce.am.command-opts", "");
        return new ContainerProfile(
                new Resource(
                        megabytes(settings, "yarn.app.mapreduce.am.resource.mb", options),
                        settings.positiveInteger("yarn.app.mapreduce.am.resource.cpu-vcores", 1)),
                options,
                variables(settings, "yarn.app.mapreduce.am.env"));
    }

    /** Whether a task that asks for the other profile would be as well off in this one. */
    public boolean covers(ContainerProfile other) {
        return resources.memoryMegabytes() >= other.resources.memoryMegabytes()
                && resources.cores() >= other.resources.cores()
                && javaOptions.equals(other.javaOptions)
                && environment.equals(other.environment);
    }

    boolean choosesHeap() {
        return javaOptions.contains("-Xmx");
    }

    static double heapShare(Settings settings) {
        return settings.decimal("mapreduce.job.heap.memory-mb.ratio", 0.8, 0.1, 1);
    }

    /** As in Hadoop, a size that is unset or -1 follows from the heap that the options ask for. */
    private static long megabytes(Settings settings, String key, String options) {
        int megabytes = settings.integer(key, -1, -1, Integer.MAX_VALUE);
        if (megabytes >= LEAST_MEGABYTES) {
            return megabytes;
        }
        if (megabytes >= 0) {
            throw settings.invalid(key, "at least " + LEAST_MEGABYTES);
        }
        Matcher heap = options.isEmpty() ? null : HEAP_OPTION.matcher(options);
        if (heap == null || !heap.find()) {
            return DEFAULT_MEGABYTES;
        }
        long heapMegabytes = settings.with(key, heap.group(1)).size(key, 0) >> 20;
        return Math.max(LEAST_MEGABYTES, (long) Math.ceil(heapMegabytes / heapShare(settings)));
    }

    private static Map<String, String> variables(Settings settings, String key) {
        Map<String, String> variables = new TreeMap<>();
        for (String assignment : settings.list(key, "")) {
            int equals = assignment.indexOf('=');
            if (equals <= 0) {
                throw settings.invalid(key, "a list such as A=1,B=2");
            }
            variables.put(assignment.substring(0, equals), assignment.substring(equals + 1));
        }
        return variables;
    }
}
