package org.minihadoop.dfs.namenode.editlog;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.common.storage.VersionFile;

/** One file of the log: a header, then records. A record with no edits says that another segment follows. */
public record Segment(Path file, long firstTxid) {
    private static final int MAGIC = 0x4D48454C;
    private static final int FORMAT_VERSION = 1;
    private static final Pattern NAME = Pattern.compile("edits_(\\d{19})");

    static final int HEADER_BYTES = 2 * Integer.BYTES;

    /**
     * What a segment holds.
     *
     * @param batches up to the first record that is not whole
     * @param end the offset after those
     * @param hasSuccessor whether it says that another segment follows
     * @param beyondDamage whole records after that offset. A power cut tears only the last, so these mean damage.
     */
    public record Scan(List<EditBatch> batches, int end, boolean hasSuccessor, List<EditBatch> beyondDamage) {}

    /** In order. */
    public static List<Segment> in(Path directory) throws IOException {
        List<Segment> segments = new ArrayList<>();
        for (Path file : FileTrees.children(directory)) {
            Matcher name = NAME.matcher(file.getFileName().toString());
            if (name.matches()) {
                segments.add(new Segment(file, Long.parseLong(name.group(1))));
            }
        }
        return segments;
    }

    /** The segment that should hold a txid, and all after it; none if the log starts later. */
    static List<Segment> from(Path directory, long txid) throws IOException {
        List<Segment> segments = in(directory);
        int notLater = (int)
                segments.stream().filter(segment -> segment.firstTxid <= txid).count();
        return notLater == 0 ? List.of() : segments.subList(notLater - 1, segments.size());
    }

    static Segment create(Storage storage, Path directory, long firstTxid) throws IOException {
        String digits = Long.toString(firstTxid);
        Path file = directory.resolve("edits_" + "0".repeat(19 - digits.length()) + digits);
        storage.replace(
                file,
                ByteBuffer.allocate(HEADER_BYTES)
                        .putInt(MAGIC)
                        .putInt(FORMAT_VERSION)
                        .array());
        return new Segment(file, firstTxid);
    }

    public Scan scan() throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        boolean hasHeader =
                bytes.length >= HEADER_BYTES && ByteBuffer.wrap(bytes).getInt() == MAGIC;
        if (hasHeader) {
            VersionFile.requireKnown(file, ByteBuffer.wrap(bytes).getInt(Integer.BYTES), FORMAT_VERSION);
        }
        List<EditBatch> batches = new ArrayList<>();
        List<EditBatch> beyondDamage = new ArrayList<>();
        int end = hasHeader ? HEADER_BYTES : 0;
        for (int offset = HEADER_BYTES; offset < bytes.length; ) {
            EditBatch batch = Records.decode(bytes, offset).orElse(null);
            if (batch == null) {
                offset++;
            } else if (offset > end) {
                beyondDamage.add(batch);
                offset += Records.sizeOf(batch);
            } else if (batch.count() == 0) {
                return new Scan(batches, end, true, beyondDamage);
            } else {
                batches.add(batch);
                end += Records.sizeOf(batch);
                offset = end;
            }
        }
        return new Scan(batches, end, false, beyondDamage);
    }
}
