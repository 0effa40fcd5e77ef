package org.minihadoop.shell.fsck;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.shell.fsck.FileHealth.BlockHealth;

/** {@code -move}: saves what is left of a damaged file, as one numbered file for each run of good blocks. */
record LostAndFound(FileSystem files) {
    static final FsPath ROOT = FsPath.parse("/lost+found");

    private static final int BUFFER_BYTES = 1 << 20;

    /** The original may have been private by its own mode or by any directory above it. */
    private static final Mode PRIVATE = new Mode(0600);

    private record Run(long start, long end) {}

    void salvage(FileHealth file) throws IOException {
        FileStatus status = file.status();
        FsPath directory = ROOT.resolve("." + status.path());
        List<Run> runs = goodRuns(file.blocks());
        for (int number = 0; number < runs.size(); number++) {
            copy(status.path(), runs.get(number), directory.child(Integer.toString(number)));
        }
    }

    private static List<Run> goodRuns(List<BlockHealth> blocks) {
        List<Run> runs = new ArrayList<>();
        for (BlockHealth block : blocks) {
            if (!block.state().isLost()) {
                long start = block.located().offset();
                boolean continues = !runs.isEmpty() && runs.get(runs.size() - 1).end() == start;
                runs.add(new Run(
                        continues ? runs.remove(runs.size() - 1).start() : start,
                        block.located().end()));
            }
        }
        return runs;
    }

    private void copy(FsPath source, Run run, FsPath target) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);
        try (FileInput in = files.open(source);
                FileOutput out = files.create(target, CreateOptions.OVERWRITE.withMode(PRIVATE))) {
            for (long position = run.start(); position < run.end(); position += out.write(buffer.flip())) {
                in.readFully(position, buffer.clear().limit((int) Math.min(run.end() - position, BUFFER_BYTES)));
            }
        }
    }
}
