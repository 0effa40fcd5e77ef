package org.minihadoop.dfs.datanode.format;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The name of a replica's file. It says all that a report needs of a finalized replica, so a start opens none of them.
 *
 * @param length of a finalized replica; zero for the others
 */
public record ReplicaName(long blockId, long stamp, Kind kind, long length) {
    private static final Pattern FORM = Pattern.compile("blk_(\\d{1,18})_(\\d{1,18})(?:_(\\d{1,18})|\\.(open|copy))");

    public enum Kind {
        FINALIZED,
        /** Being written, or left so. */
        OPEN,
        /** Arriving from another DataNode, and worth nothing until it is whole. */
        COPY
    }

    public static ReplicaName open(long blockId, long stamp) {
        return new ReplicaName(blockId, stamp, Kind.OPEN, 0);
    }

    public static ReplicaName copy(long blockId, long stamp) {
        return new ReplicaName(blockId, stamp, Kind.COPY, 0);
    }

    public static ReplicaName finalized(long blockId, long stamp, long length) {
        return new ReplicaName(blockId, stamp, Kind.FINALIZED, length);
    }

    public static Optional<ReplicaName> parse(String fileName) {
        Matcher parts = FORM.matcher(fileName);
        if (!parts.matches()) {
            return Optional.empty();
        }
        long blockId = Long.parseLong(parts.group(1));
        long stamp = Long.parseLong(parts.group(2));
        if (parts.group(3) != null) {
            return Optional.of(finalized(blockId, stamp, Long.parseLong(parts.group(3))));
        }
        return Optional.of(parts.group(4).equals("open") ? open(blockId, stamp) : copy(blockId, stamp));
    }

    @Override
    public String toString() {
        String block = "blk_" + blockId + "_" + stamp;
        return switch (kind) {
            case FINALIZED -> block + "_" + length;
            case OPEN -> block + ".open";
            case COPY -> block + ".copy";
        };
    }
}
