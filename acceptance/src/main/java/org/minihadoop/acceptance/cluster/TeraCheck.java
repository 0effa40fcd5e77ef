package org.minihadoop.acceptance.cluster;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Holds a terasort to Hadoop's own teravalidate. */
public final class TeraCheck {
    private static final int ROW_BYTES = 100;

    private TeraCheck() {}

    /** What Hadoop's teravalidate reports of a sorted directory. It runs in its own JVM, reading from the cluster. */
    public static String stockReport(Cluster cluster, String sorted) throws IOException {
        String report = sorted + "-report";
        cluster.command(
                        Tools.STOCK,
                        "mapred",
                        "example",
                        "teravalidate",
                        "-D",
                        "mapreduce.framework.name=local",
                        sorted,
                        report)
                .succeed();
        try (FileSystem files = cluster.stockFileSystem()) {
            return PartFiles.text(files, report);
        }
    }

    /** The report of a right sort of this input: no error, and the sum of its rows' checksums. */
    public static String expectedReport(FileSystem files, String unsorted) throws IOException {
        long sum = 0;
        byte[] row = new byte[ROW_BYTES];
        CRC32 checksum = new CRC32();
        for (Path part : PartFiles.list(files, unsorted)) {
            try (InputStream in = new BufferedInputStream(files.open(part), 1 << 16)) {
                while (in.readNBytes(row, 0, ROW_BYTES) == ROW_BYTES) {
                    checksum.reset();
                    checksum.update(row);
                    sum = Math.addExact(sum, checksum.getValue());
                }
            }
        }
        return "checksum\t" + Long.toHexString(sum) + "\n";
    }
}
