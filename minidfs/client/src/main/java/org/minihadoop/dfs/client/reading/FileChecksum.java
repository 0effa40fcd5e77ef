package org.minihadoop.dfs.client.reading;

import org.minihadoop.common.settings.Settings;

/**
 * A checksum of a whole file, equal to the one that Hadoop gives for the same content and settings.
 *
 * @param algorithm such as {@code MD5-of-0MD5-of-512CRC32C} or {@code COMPOSITE-CRC32C}
 * @param hex the value, as {@code hdfs dfs -checksum} prints it
 */
public record FileChecksum(String algorithm, String hex) {
    /** The values of {@code dfs.checksum.combine.mode}. */
    public enum Kind {
        /** Comparable only between files with the same block size and chunk size. */
        MD5MD5CRC,
        /** The CRC of the content, however it is laid out. */
        COMPOSITE_CRC;

        public static Kind from(Settings settings) {
            return settings.choice("dfs.checksum.combine.mode", MD5MD5CRC);
        }
    }
}
