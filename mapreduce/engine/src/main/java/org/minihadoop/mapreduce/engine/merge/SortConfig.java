package org.minihadoop.mapreduce.engine.merge;

import java.util.Optional;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.compression.Codec;

/**
 * How a task sorts.
 *
 * @param fanIn how many runs on disk may be open at once
 * @param codec for spills and map output
 */
public record SortConfig(int budgetBytes, int fanIn, Optional<Codec> codec) {
    private static final String BUDGET_KEY = "mapreduce.task.io.sort.mb";
    private static final int MEGABYTE_SHIFT = 20;
    private static final int LARGEST_BUDGET_MB = 2047;
    private static final int LARGEST_DEFAULT_MB = 512;

    /** @param memoryBytes the heap that the task may count on; a quarter of it is the default budget */
    public static SortConfig from(Settings settings, long memoryBytes) {
        long memoryMb = memoryBytes >> MEGABYTE_SHIFT;
        int fallback = (int) Math.max(1, Math.min(memoryMb / 4, LARGEST_DEFAULT_MB));
        // A budget is a ceiling. One that was set for a larger heap is lowered to what this heap can hold.
        long budgetMb =
                Math.min(settings.integer(BUDGET_KEY, fallback, 1, LARGEST_BUDGET_MB), Math.max(1, memoryMb / 2));
        Optional<Codec> codec = settings.bool("mapreduce.map.output.compress", false)
                ? Optional.of(Codec.from(settings, "mapreduce.map.output.compress.codec", Codec.LZ4))
                : Optional.empty();
        return new SortConfig(
                (int) budgetMb << MEGABYTE_SHIFT,
                settings.integer("mapreduce.task.io.sort.factor", 100, 2, 10_000),
                codec);
    }
}
