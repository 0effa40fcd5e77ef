package org.minihadoop.acceptance.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/** The local files that the transcript starts from. */
final class LocalFixture {
    private static final Map<String, String> TEXTS = Map.of(
            "one.txt", "one\n",
            "two.txt", "two lines,\nthe last unended",
            "empty", "",
            "dated", "from long ago\n",
            "movable", "moves\n",
            "movable-tree/inner/leaf", "moves too\n",
            "tree/top.txt", "top\n",
            "tree/sub/One.txt", "capital\n",
            "tree/sub/deep/leaf", "leaf\n");

    private LocalFixture() {}

    static void write(Path local) throws IOException {
        for (Map.Entry<String, String> file : TEXTS.entrySet()) {
            write(local.resolve(file.getKey()), file.getValue());
        }
        for (String name : List.of("with space", "100%25+x=y", "star*", "[x]", "данные", "tab\tbed")) {
            write(local.resolve("odd").resolve(name), name + "\n");
        }
        String lines = IntStream.range(0, 500).mapToObj(i -> "line " + i + "\n").collect(Collectors.joining());
        write(local.resolve("long.txt"), lines);
        Files.createDirectory(local.resolve("tree/hollow"));

        byte[] blocks = new byte[2_500_000];
        new Random(1).nextBytes(blocks);
        Files.write(local.resolve("blocks.bin"), blocks);

        Path dated = local.resolve("dated");
        Files.setPosixFilePermissions(dated, PosixFilePermissions.fromString("rwxr-----"));
        Files.setLastModifiedTime(dated, FileTime.from(Instant.parse("2001-02-03T04:05:06Z")));

        CompressionCodecFactory codecs = new CompressionCodecFactory(new Configuration());
        for (String suffix : List.of("gz", "bz2", "deflate", "snappy")) {
            String name = "words." + suffix;
            try (OutputStream out = codecs.getCodec(new org.apache.hadoop.fs.Path(name))
                    .createOutputStream(Files.newOutputStream(local.resolve(name)))) {
                out.write(lines.getBytes(UTF_8));
            }
        }
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
