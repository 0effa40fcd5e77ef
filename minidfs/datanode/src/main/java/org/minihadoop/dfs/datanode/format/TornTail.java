package org.minihadoop.dfs.datanode.format;

import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.minihadoop.dfs.transfer.ChunkChecksum;

/**
 * Works out what an unfinished replica holds after a crash: all that was synced, and as much more as matches its sums.
 * What was synced is not checked here. Rot in it must show as damage, and never as a shorter block.
 */
public final class TornTail {
    private static final Comparator<Extent> BY_LENGTH = Comparator.comparingLong(Extent::length);

    private final FileChannel channel;
    private final ChunkChecksum checksum;
    private final List<PageHeader> headers = new ArrayList<>();

    private TornTail(FileChannel channel, ChunkChecksum checksum) {
        this.channel = channel;
        this.checksum = checksum;
    }

    /** Empty if not even the first header reached the disk. The file is not changed. */
    public static Optional<Contents> survivingContents(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, READ)) {
            Optional<PageHeader> first = PageHeader.read(file, channel, 0);
            if (first.isEmpty()) {
                return Optional.empty();
            }
            ChunkChecksum checksum = first.get().checksum();
            Layout layout = new Layout(checksum);
            TornTail tail = new TornTail(channel, checksum);
            long fileBytes = channel.size();
            for (long segment = 0; layout.pagePosition(segment) < fileBytes; segment++) {
                PageHeader.read(file, channel, layout.pagePosition(segment)).ifPresent(tail.headers::add);
            }
            return Optional.of(new Contents(checksum, tail.longestIntact(layout.lengthWithin(fileBytes))));
        }
    }

    private Extent longestIntact(long lengthInFile) throws IOException {
        Extent synced = headers.stream().map(PageHeader::synced).max(BY_LENGTH).orElseThrow();
        Extent promised =
                headers.stream().map(PageHeader::written).max(BY_LENGTH).orElseThrow();
        if (promised.length() > lengthInFile) {
            promised = new Extent(checksum.chunkStart(lengthInFile), 0);
        }
        long intact = intactUpTo(checksum.chunkStart(synced.length()), promised);
        Extent best = intact == promised.length() ? promised : new Extent(intact, 0);
        return best.length() > synced.length() ? best : synced;
    }

    private long intactUpTo(long from, Extent extent) throws IOException {
        return new ReplicaReader(channel, new Contents(checksum, extent)).intactUpTo(from, extent.length());
    }
}
