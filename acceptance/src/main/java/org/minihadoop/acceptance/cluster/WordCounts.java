package org.minihadoop.acceptance.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;
import org.apache.hadoop.fs.FileSystem;

/** Word counts to compare: a job's, and the plainest possible one. */
public final class WordCounts {
    private WordCounts() {}

    public static Map<String, Long> inText(Path file) throws IOException {
        Map<String, Long> counts = new HashMap<>();
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                for (StringTokenizer words = new StringTokenizer(line); words.hasMoreTokens(); ) {
                    counts.merge(words.nextToken(), 1L, Long::sum);
                }
            }
        }
        return counts;
    }

    public static Map<String, Long> inOutput(FileSystem files, String directory) throws IOException {
        Map<String, Long> counts = new HashMap<>();
        for (String line : PartFiles.text(files, directory).lines().toList()) {
            int tab = line.lastIndexOf('\t');
            String word = line.substring(0, tab);
            // Only words whose bytes are not UTF-8 can differ on disk and look alike here.
            if (counts.containsKey(word) && !word.contains("\uFFFD")) {
                throw new IOException("'" + word + "' is counted twice in " + directory + ".");
            }
            counts.merge(word, Long.parseLong(line.substring(tab + 1)), Long::sum);
        }
        return counts;
    }
}
