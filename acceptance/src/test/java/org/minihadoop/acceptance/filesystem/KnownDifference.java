package org.minihadoop.acceptance.filesystem;

import java.util.stream.Stream;

/** Where MiniHadoop answers differently on purpose. */
enum KnownDifference {
    /** Hadoop tells a user who may not search a directory which files are missing from it. We do not. */
    READING_UNDER_A_CLOSED_DIRECTORY(
            "(read|checksum) .*", ".*(FileNotFound|ParentNotDirectory)Exception", ".*AccessControlException"),
    /** Above its quota of names, Hadoop deletes the old file and then refuses the new one. We replace it. */
    OVERWRITING_ABOVE_A_QUOTA("create.*OVERWRITE.*", ".*NSQuotaExceededException", "done"),
    /** Hadoop applies the sticky bit, which guards deletion, to reading a quota. */
    QUOTA_OF_A_STICKY_TREE("quota .*", ".*AccessControlException", "(?!.*Exception).*");

    private final String step;
    private final String hadoop;
    private final String ours;

    KnownDifference(String step, String hadoop, String ours) {
        this.step = step;
        this.hadoop = hadoop;
        this.ours = ours;
    }

    static boolean explains(Step step, String hadoop, String ours) {
        return Stream.of(values())
                .anyMatch(known -> step.description().matches(known.step)
                        && hadoop.matches(known.hadoop)
                        && ours.matches(known.ours));
    }
}
