package org.minihadoop.mapreduce.engine.streaming;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.keyfields.KeyFields;
import org.minihadoop.mapreduce.engine.keyfields.SortKeys;
import org.minihadoop.mapreduce.engine.record.Partitioning;

/** How a job's keys are sorted and partitioned: whole, or by the fields that its options name. */
public final class StreamKeys {
    public static final String PARTITIONER_KEY = "mapred.partitioner.class";

    static final String COMPARATOR_KEY = "mapreduce.job.output.key.comparator.class";
    static final String SORT_OPTIONS_KEY = "mapreduce.partition.keycomparator.options";
    static final String PARTITION_OPTIONS_KEY = "mapreduce.partition.keypartitioner.options";

    private static final String FIELD_COMPARATOR = "KeyFieldBasedComparator";
    private static final String FIELD_PARTITIONER = "KeyFieldBasedPartitioner";
    private static final String FIELD_COUNT_KEY = "num.key.fields.for.partition";

    private final Settings settings;
    private final KeyFields sortFields;
    private final Optional<KeyFields> partitionFields;

    StreamKeys(Settings job) {
        int leadingFields = job.integer(FIELD_COUNT_KEY, 0, 0, 999_999);
        settings = leadingFields > 0 ? job.with(PARTITION_OPTIONS_KEY, "-k1," + leadingFields) : job;
        sortFields = KeyFields.from(
                uses(COMPARATOR_KEY, FIELD_COMPARATOR, "Text$Comparator") ? settings : Settings.empty(),
                SORT_OPTIONS_KEY);
        partitionFields = uses(PARTITIONER_KEY, FIELD_PARTITIONER, "HashPartitioner")
                ? Optional.of(KeyFields.from(settings, PARTITION_OPTIONS_KEY))
                : Optional.empty();
    }

    /** It reuses a buffer, so each thread needs its own. */
    SortKeys newSortKeys() {
        return new SortKeys(sortFields);
    }

    Partitioning partitioning(int reduces) {
        SortKeys keys = newSortKeys();
        Partitioning byWholeKey = Partitioning.byHash(reduces);
        if (partitionFields.isEmpty()) {
            return sortKey -> byWholeKey.partitionOf(keys.decode(sortKey));
        }
        KeyFields fields = partitionFields.get();
        return sortKey -> (fields.hash(keys.decode(sortKey)) & Integer.MAX_VALUE) % reduces;
    }

    /** Options that Hadoop would accept and that cannot do what their author means. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (settings.optional(SORT_OPTIONS_KEY).isPresent() && sortFields.lastField() == 0) {
            warnings.add(
                    SORT_OPTIONS_KEY + " has no effect without -D " + COMPARATOR_KEY + "=" + FIELD_COMPARATOR + ".");
        }
        if (settings.optional(PARTITION_OPTIONS_KEY).isPresent() && partitionFields.isEmpty()) {
            warnings.add(PARTITION_OPTIONS_KEY + " has no effect without -partitioner " + FIELD_PARTITIONER + ".");
        }
        warnOfFieldsOutsideTheKey(SORT_OPTIONS_KEY, sortFields, warnings);
        partitionFields.ifPresent(fields -> warnOfFieldsOutsideTheKey(PARTITION_OPTIONS_KEY, fields, warnings));
        return warnings;
    }

    private void warnOfFieldsOutsideTheKey(String optionsKey, KeyFields fields, List<String> warnings) {
        LineCut cut = Stage.MAPPER.outputCut(settings);
        if (fields.separator().equals(cut.separator()) && fields.lastField() > cut.keyFields()) {
            warnings.add(optionsKey + " names field " + fields.lastField() + ", but the key has only " + cut.keyFields()
                    + ". Add -D stream.num.map.output.key.fields=" + fields.lastField() + ".");
        }
    }

    private boolean uses(String key, String byFields, String byWholeKey) {
        String named = settings.string(key, byWholeKey);
        if (!HadoopClasses.names(named, byFields) && !HadoopClasses.names(named, byWholeKey)) {
            throw HadoopClasses.unsupported(named, byFields);
        }
        return HadoopClasses.names(named, byFields);
    }
}
