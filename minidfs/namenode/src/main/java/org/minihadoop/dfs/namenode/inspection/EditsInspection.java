package org.minihadoop.dfs.namenode.inspection;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.dfs.namenode.editlog.EditBatch;
import org.minihadoop.dfs.namenode.editlog.Segment;
import org.minihadoop.dfs.namenode.namespace.Edit;

/** Shows the edits of one segment of the log, or of all the segments in a directory, in order. */
public final class EditsInspection {
    private EditsInspection() {}

    /** Shows every whole record, those beyond damage too, and then fails if there was damage. */
    public static void run(Path segmentOrDirectory, Viewer viewer) throws IOException {
        Path wanted = segmentOrDirectory.toRealPath();
        List<Segment> segments = Files.isDirectory(wanted)
                ? Segment.in(wanted)
                : Segment.in(FileTrees.parentOf(wanted)).stream()
                        .filter(segment -> segment.file().equals(wanted))
                        .toList();
        if (segments.isEmpty()) {
            throw new ClusterException(
                    ErrorCode.BAD_STORAGE,
                    segmentOrDirectory
                            + " is not an edit log. Name a file called edits_ and 19 digits, or a directory of them.");
        }
        for (Segment segment : segments) {
            Segment.Scan scan = segment.scan();
            show(scan.batches(), viewer);
            show(scan.beyondDamage(), viewer);
            if (scan.end() == 0 || !scan.beyondDamage().isEmpty()) {
                throw new ClusterException(
                        ErrorCode.BAD_STORAGE,
                        segment.file() + " is damaged at offset " + scan.end() + ". Only its whole records are shown.");
            }
        }
    }

    private static void show(List<EditBatch> batches, Viewer viewer) throws IOException {
        for (EditBatch batch : batches) {
            long txid = batch.firstTxid();
            for (Edit edit : batch.edits()) {
                Map<String, @Nullable Object> fields = new LinkedHashMap<>();
                fields.put("txid", txid++);
                fields.put("edit", edit.getClass().getSimpleName());
                fields.putAll(PlainValues.fieldsOf((Record) edit));
                viewer.show(fields);
            }
        }
    }
}
