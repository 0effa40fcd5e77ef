package org.minihadoop.dfs.namenode.editlog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.common.rpc.CallId;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.namenode.namespace.Attributes;
import org.minihadoop.dfs.namenode.namespace.DirectoryContents;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.FileContents;
import org.minihadoop.dfs.namenode.namespace.IdRange;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.OpenBlock;
import org.minihadoop.dfs.namenode.namespace.Place;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.Quota;
import org.minihadoop.dfs.protocol.XAttr;

class EditLogTest {
    @TempDir
    Path directory;

    @Test
    void aLastRecordThatIsTornAnywhereIsDroppedAndTheLogGoesOn() throws IOException {
        write(2);
        LogTail two = LogTail.read(directory, 0);
        write(1);
        Path file = two.lastSegment().file();
        byte[] whole = Arrays.copyOf(
                Files.readAllBytes(file), LogTail.read(directory, 0).end());

        for (int kept = two.end(); kept < whole.length; kept++) {
            Files.write(file, Arrays.copyOf(whole, kept));
            assertThat(LogTail.read(directory, 0).lastTxid())
                    .as("cut at %d", kept)
                    .isEqualTo(2);
        }

        write(2);
        assertThat(LogTail.read(directory, 1).batches())
                .flatMap(EditBatch::edits)
                .containsExactly(edit(2), edit(3), edit(4));
    }

    @Test
    void damageToAnyByteOfAnEarlierRecordIsRefusedWithItsFileAndOffset() throws IOException {
        write(1);
        int start = LogTail.read(directory, 0).end();
        write(1);
        LogTail two = LogTail.read(directory, 0);
        write(1);
        Path file = two.lastSegment().file();
        byte[] whole = Arrays.copyOf(
                Files.readAllBytes(file), LogTail.read(directory, 0).end());

        for (int offset = start; offset < two.end(); offset++) {
            byte[] damaged = whole.clone();
            damaged[offset] ^= 1;
            Files.write(file, damaged);
            assertThatThrownBy(() -> LogTail.read(directory, 0))
                    .hasMessageContaining(file + " is damaged at offset " + start);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aMissingSegmentIsNoticedEvenIfItIsTheLast(int position) throws IOException {
        write(1);
        for (int i = 0; i < 2; i++) {
            try (LogWriter writer = LogWriter.resume(Storage.disk(), LogTail.read(directory, 0))) {
                writer.roll();
            }
            write(1);
        }
        assertThat(LogTail.read(directory, 0).lastTxid()).isEqualTo(3);

        Files.delete(Segment.in(directory).get(position).file());

        assertThatThrownBy(() -> LogTail.read(directory, 0))
                .hasMessageContaining("lacks the segment with edit " + (position + 1));
    }

    @Test
    void aSegmentOfANewerFormatIsRefused() throws IOException {
        write(1);
        Path file = Segment.in(directory).get(0).file();
        byte[] bytes = Files.readAllBytes(file);
        bytes[Segment.HEADER_BYTES - 1]++;
        Files.write(file, bytes);

        assertThatThrownBy(() -> LogTail.read(directory, 0)).hasMessageContaining("format version 2");
    }

    @Test
    void everyKindOfEditIsReadBackAsItWasWritten() {
        Attributes attributes = new Attributes("änn", "staff", new Mode(01750), 5, -7);
        FileContents file = new FileContents(3, 1 << 20, 99, 1, Optional.empty())
                .leasedTo("client", Optional.of(new OpenBlock(4, 5, List.of("a", "b"), 6, true)));
        List<Edit> edits = List.of(
                new Edit.Create(new Inode(9, new Place(2, "名"), attributes, DirectoryContents.EMPTY)),
                new Edit.SetAttributes(9, attributes),
                new Edit.SetQuota(9, new Quota(Long.MAX_VALUE, Quota.UNLIMITED)),
                new Edit.SetFile(9, file),
                new Edit.SetXAttrs(9, List.of(new XAttr(XAttr.Name.parse("user.a"), new byte[] {1}))),
                new Edit.Move(9, new Place(3, "b"), 4),
                new Edit.Delete(9, 4),
                new Edit.Purge(9),
                new Edit.PutBlock(new StoredBlock(1, 2, 3, new StoredBlock.Position(4, 5, 6), 7, true)),
                new Edit.DropBlock(1),
                new Edit.IssueStamp(2),
                new Edit.SkipIds(new IdRange(1, 2)),
                new Edit.Remember(new CallId(-1, 2, 3), 4, 5));
        EditBatch.Builder batch = new EditBatch.Builder(1);
        edits.forEach(batch::add);

        assertThat(batch.build().edits()).isEqualTo(edits).hasSameSizeAs(Edit.class.getPermittedSubclasses());
    }

    private void write(int records) throws IOException {
        try (LogWriter writer = Segment.in(directory).isEmpty()
                ? LogWriter.create(Storage.disk(), directory, 0)
                : LogWriter.resume(Storage.disk(), LogTail.read(directory, 0))) {
            for (int i = 0; i < records; i++) {
                EditBatch.Builder batch = new EditBatch.Builder(writer.lastTxid() + 1);
                batch.add(edit(writer.lastTxid() + 1));
                writer.append(List.of(batch.build()));
            }
        }
    }

    private static Edit edit(long txid) {
        return new Edit.IssueStamp(txid);
    }
}
