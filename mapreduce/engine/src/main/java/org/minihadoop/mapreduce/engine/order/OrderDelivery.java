package org.minihadoop.mapreduce.engine.order;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.stored.StoredPath;
import org.minihadoop.mapreduce.engine.wire.JobOrderProto;

/**
 * How a job's order reaches its master. Most are small enough to ride in the submission's credentials, which spares a
 * synced write and a download. A larger one goes as a file.
 */
public record OrderDelivery(Credentials credentials, List<Attachment> attachments) {
    private static final String NAME = "minihadoop.job.order";
    private static final int MOST_BYTES_IN_SUBMISSION = 128 * 1024;

    public static OrderDelivery of(JobOrder job, FileSystems fileSystems) throws IOException {
        byte[] bytes = OrderProtos.toProto(job).toByteArray();
        if (bytes.length <= MOST_BYTES_IN_SUBMISSION) {
            return new OrderDelivery(Credentials.EMPTY.withSecret(NAME, bytes), List.of());
        }
        StoredPath file = StoredPath.of(fileSystems, job.stagingDirectory()).child(NAME);
        StagingArea.from(job.settings()).claim(job.info().user(), fileSystems);
        file.write(bytes);
        return new OrderDelivery(Credentials.EMPTY, List.of(Attachment.of(NAME, Attachment.Kind.FILE, file)));
    }

    public static JobOrder receive(Credentials credentials) throws IOException {
        Optional<byte[]> carried = credentials.secret(NAME);
        return OrderProtos.fromProto(
                JobOrderProto.parseFrom(carried.isPresent() ? carried.get() : Files.readAllBytes(Path.of(NAME))));
    }
}
