package org.minihadoop.shell.fs.copy;

import java.util.Set;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.print.Cat;

/**
 * How to copy.
 *
 * @param direct write under the final name from the start
 * @param queueLength how many files may wait for a thread
 */
record CopyOptions(
        boolean overwrite,
        boolean direct,
        boolean singleReplica,
        boolean verifyChecksums,
        boolean writeChecksumFiles,
        Set<Preserved> preserved,
        int threads,
        int queueLength) {
    private static final int DEFAULT_THREADS = 16;
    private static final int MOST_THREADS = 256;
    private static final int DEFAULT_QUEUE_LENGTH = 1024;

    /** Adds the options that every copy command has. */
    static Syntax addTo(Syntax syntax) {
        return syntax.flag("-f", "Replace files that exist.")
                .flag("-p", "Keep times, owner and mode.")
                .option("-t", "THREADS", "How many files, or parts of a large one, to copy at once; 16 unless given.")
                .option("-q", "FILES", "How many files may wait for a thread.");
    }

    static CopyOptions from(Arguments arguments) {
        return new CopyOptions(
                arguments.has("-f"),
                arguments.has("-d"),
                arguments.has("-l"),
                !arguments.has(Cat.IGNORE_CHECKSUMS),
                arguments.has("-crc"),
                Preserved.of((arguments.has("-p") ? "top" : "")
                        + arguments.value(Cp.PRESERVE).orElse("")),
                Math.min(arguments.positiveInteger("-t", DEFAULT_THREADS, Integer.MAX_VALUE), MOST_THREADS),
                arguments.positiveInteger("-q", DEFAULT_QUEUE_LENGTH, Integer.MAX_VALUE - MOST_THREADS));
    }
}
