package org.minihadoop.mapreduce.engine.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.compression.Codec;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Text;
import org.minihadoop.mapreduce.engine.split.FilePart;
import org.minihadoop.mapreduce.engine.split.InputFile;
import org.minihadoop.mapreduce.engine.split.SplitSizes;

/** However a file is cut, its parts together have each of its records once, in order. */
class ExactlyOnceTest {
    private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

    private final PartStream.Reading reading = new PartStream.Reading(
            new FileSystems(Settings.empty(), Identity.of("user")), 1 << 20, PartStream.Progress.IGNORED);

    @TempDir
    Path directory;

    private interface Format {
        RecordReader<? extends Bytes> open(PartStream in) throws IOException;
    }

    @Test
    void linesWithAnyEndingAtEverySplitSize() throws IOException {
        for (int seed = 0; seed < 120; seed++) {
            Random random = new Random(seed);
            String text = randomText(random, random.nextInt(24), "a", "\u00ff\t", "\n", "\r", "\r\n");
            InputFile file = write("lines", (seed % 3 == 0 ? BYTE_ORDER_MARK : "") + text);
            for (int size = 1; size <= file.length() + 1; size++) {
                assertThat(read(file, size, LineReader::new))
                        .as("seed %d, size %d", seed, size)
                        .isEqualTo(text.lines().toList());
            }
        }
    }

    @Test
    void linesLongerThanTheBufferAndThanASplit() throws IOException {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            String text =
                    randomText(random, 200, "a", "b".repeat(255), "c".repeat(seed < 4 ? 40_000 : 3), "\r", "\r\n");
            InputFile file = write("long", text);
            assertThat(read(file, 1 + text.length() / (1 + random.nextInt(60)), LineReader::new))
                    .as("seed %d", seed)
                    .isEqualTo(text.lines().toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "ab", "aa", "aba", "aab", "aaa"})
    void delimitedRecordsAtEverySplitSizeEvenWhereDelimitersOverlap(String delimiter) throws IOException {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            boolean isLong = seed % 8 == 0;
            String text = randomText(
                    random, isLong ? 900 : random.nextInt(20), "a", "b", delimiter, isLong ? "c".repeat(90) : "c");
            InputFile file = write("delimited", (seed % 3 == 0 ? BYTE_ORDER_MARK : "") + text);
            for (int size = isLong ? 300 : 1; size <= file.length() + 1; size += isLong ? size : 1) {
                assertThat(read(file, size, in -> new DelimitedReader(in, Text.of(delimiter))))
                        .as("seed %d, size %d", seed, size)
                        .isEqualTo(split(text, delimiter));
            }
        }
    }

    @Test
    void fixedLengthRecordsAtEverySplitSize() throws IOException {
        InputFile file = write("fixed", "one..two..threefour.");
        for (int size = 1; size <= file.length(); size++) {
            assertThat(read(file, size, in -> new FixedLengthReader(in, 5)))
                    .containsExactly("one..", "two..", "three", "four.");
        }
        assertThatThrownBy(() -> read(file, 4, in -> new FixedLengthReader(in, 6)))
                .hasMessageContaining("fixed ends 2 bytes into a record of 6");
    }

    @Test
    void joinedBzip2StreamsAtAnySplitSize() throws IOException {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (int pieces : new int[] {0, 5, 1, 80_000, 0, 2, 30, 7, 9, 1, 12}) {
            String member = randomText(random, pieces, "abc", "de", "fghij", "\r", "\n");
            text.append(member);
            try (OutputStream out = new BZip2CompressorOutputStream(joined, 1)) {
                out.write(member.getBytes(ISO_8859_1));
            }
        }
        InputFile file = write("joined.bz2", joined.toString(ISO_8859_1));

        for (long size : new long[] {61, 1000, file.length() / 2}) {
            assertThat(read(file, size, LineReader::new))
                    .isEqualTo(text.toString().lines().toList());
        }
        assertThat(read(file, 97, in -> new DelimitedReader(in, Text.of("\n\n"))))
                .isEqualTo(split(text.toString(), "\n\n"));
    }

    @ParameterizedTest
    @EnumSource(Codec.class)
    void aCompressedFileThatIsCutShortIsNamed(Codec codec) throws IOException {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        int firstEnd = 0;
        for (int member = 0; member < (codec == Codec.DEFLATE ? 1 : 2); member++) {
            firstEnd = compressed.size();
            try (OutputStream out = codec.compress(compressed)) {
                out.write("one\ntwo\n".getBytes(UTF_8));
            }
        }
        String whole = compressed.toString(ISO_8859_1);
        String name = "cut" + codec.extension();
        assertThat(read(write(name, whole), 1000, LineReader::new)).hasSize(codec == Codec.DEFLATE ? 2 : 4);

        for (int length = 1; length < whole.length(); length++) {
            InputFile file = write(name, whole.substring(0, length));
            long size = codec == Codec.BZIP2 && length % 2 == 0 ? 30 : 1000;
            if (length != firstEnd) {
                assertThatThrownBy(() -> read(file, size, LineReader::new), "length %d", length)
                        .hasMessageContaining(name);
            }
        }
    }

    @Test
    void aRecordThatTheTaskHasNoRoomForIsRefusedByItsPlace() throws IOException {
        InputFile file = write("huge", "ok\n" + "x".repeat(2 << 20));

        assertThatThrownBy(() -> read(file, Integer.MAX_VALUE, LineReader::new))
                .hasMessageContainingAll("byte 3 of", "huge", "mapreduce.map.memory.mb");
    }

    @Test
    void batchesHaveTheirNumberOfLines() throws IOException {
        List<List<String>> batches = new ArrayList<>();
        for (FilePart part : LineBatches.cut(write("batches", "a\r\nb\rc\n\ne"), 2, reading)) {
            batches.add(read(part, LineReader::new));
        }

        assertThat(batches).containsExactly(List.of("a", "b"), List.of("c", ""), List.of("e"));
    }

    private InputFile write(String name, String bytes) throws IOException {
        Path path = Files.writeString(directory.resolve(name), bytes, ISO_8859_1);
        return new InputFile(Location.local(path), bytes.length(), 0, List.of());
    }

    private List<String> read(InputFile file, long size, Format format) throws IOException {
        List<String> records = new ArrayList<>();
        for (FilePart part : new SplitSizes(size, size).cut(file)) {
            records.addAll(read(part, format));
        }
        return records;
    }

    private List<String> read(FilePart part, Format format) throws IOException {
        List<String> records = new ArrayList<>();
        try (PartStream in = PartStream.open(part, reading)) {
            RecordReader<? extends Bytes> reader = format.open(in);
            for (Bytes record = reader.next(); record != null; record = reader.next()) {
                records.add(new String(record.toByteArray(), ISO_8859_1));
            }
        }
        return records;
    }

    private static List<String> split(String text, String delimiter) {
        List<String> records = List.of(text.split(delimiter, -1));
        return records.get(records.size() - 1).isEmpty() ? records.subList(0, records.size() - 1) : records;
    }

    private static String randomText(Random random, int count, String... pieces) {
        return random.ints(count, 0, pieces.length).mapToObj(i -> pieces[i]).collect(Collectors.joining());
    }
}
