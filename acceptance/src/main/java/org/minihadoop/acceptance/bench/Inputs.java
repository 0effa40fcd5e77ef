package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.zip.GZIPInputStream;

/** The local files that both systems are given, each made when a row first asks for it. */
final class Inputs {
    /** Debian's dict-gcide: 40 MB of English. */
    static final Path DEFAULT_TEXT = Path.of("/usr/share/dictd/gcide.dict.dz");

    private static final long TEXT_BYTES = 1_000_000_000;

    @FunctionalInterface
    interface Maker {
        void write(OutputStream out) throws IOException;
    }

    private final Path directory;
    private final Path gzippedText;

    Inputs(Path directory, Path gzippedText) {
        this.directory = directory;
        this.gzippedText = gzippedText;
    }

    /** A place for a row's own local files. */
    Path scratch(String name) throws IOException {
        return Files.createDirectories(directory).resolve(name);
    }

    Path file(String name, Maker maker) throws IOException {
        Path file = scratch(name);
        if (!Files.exists(file)) {
            try (OutputStream out = Files.newOutputStream(file)) {
                maker.write(out);
            }
        }
        return file;
    }

    Path randomGibibyte() throws IOException {
        return file("random", out -> {
            SplittableRandom random = new SplittableRandom(1);
            byte[] mebibyte = new byte[1 << 20];
            for (int i = 0; i < 1024; i++) {
                random.nextBytes(mebibyte);
                out.write(mebibyte);
            }
        });
    }

    /** Whole copies of the text, just over a gigabyte of them. */
    Path gigabyteOfText() throws IOException {
        byte[] text = text();
        return file("text", out -> {
            for (long written = 0; written < TEXT_BYTES; written += text.length + 1) {
                out.write(text);
                out.write('\n');
            }
        });
    }

    private byte[] text() throws IOException {
        if (!Files.exists(gzippedText)) {
            throw new IOException(
                    gzippedText + " is missing. Install Debian's dict-gcide, or name a gzipped text with --text.");
        }
        try (InputStream in = new GZIPInputStream(Files.newInputStream(gzippedText))) {
            return in.readAllBytes();
        }
    }
}
