package org.minihadoop.acceptance.bench;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.minihadoop.acceptance.bench.StockClientRow.Workload;

/** What the stock client asks of the NameNode alone. */
final class NamespaceWorkloads {
    private static final int ENTRIES = 500;
    private static final int PARENTS = 256;

    private NamespaceWorkloads() {}

    /** Reads a directory of 500 empty files. */
    private abstract static class OnEntries implements Workload {
        volatile boolean sawWrong;

        @Override
        public void prepare(FileSystem files, Path folder) throws IOException {
            for (int i = 0; i < ENTRIES; i++) {
                files.create(new Path(folder, "entry-" + i)).close();
            }
        }

        @Override
        public boolean isRight(FileSystem files, Path folder, long count) {
            return !sawWrong;
        }
    }

    static final class Stat extends OnEntries {
        @Override
        public void perform(FileSystem files, Path folder, long number) throws IOException {
            if (!files.getFileStatus(new Path(folder, "entry-" + number % ENTRIES))
                    .isFile()) {
                sawWrong = true;
            }
        }
    }

    static final class Listing extends OnEntries {
        @Override
        public void perform(FileSystem files, Path folder, long number) throws IOException {
            if (files.listStatus(folder).length != ENTRIES) {
                sawWrong = true;
            }
        }
    }

    static final class Mkdir implements Workload {
        @Override
        public void perform(FileSystem files, Path folder, long number) throws IOException {
            files.mkdirs(new Path(folder, number % PARENTS + "/" + number));
        }

        @Override
        public boolean isRight(FileSystem files, Path folder, long count) throws IOException {
            return files.getContentSummary(folder).getDirectoryCount() == 1 + Math.min(PARENTS, count) + count;
        }
    }
}
