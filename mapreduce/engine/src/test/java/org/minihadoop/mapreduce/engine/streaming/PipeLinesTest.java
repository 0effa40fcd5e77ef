package org.minihadoop.mapreduce.engine.streaming;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.minihadoop.mapreduce.api.Bytes;

class PipeLinesTest {
    @Test
    void linesAreTheSameHoweverThePipeCutsThem() throws IOException {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder();
            for (int piece = random.nextInt(30); piece > 0; piece--) {
                text.append(List.of("\n", "\r", "\r\n", "a", "x".repeat(random.nextInt(100_000)))
                        .get(random.nextInt(5)));
            }
            InputStream pipe = new ByteArrayInputStream(text.toString().getBytes(ISO_8859_1)) {
                @Override
                public synchronized int read(byte[] into, int offset, int length) {
                    return super.read(into, offset, Math.min(length, random.nextBoolean() ? 1 : 50_000));
                }
            };

            List<String> found = new ArrayList<>();
            PipeLines lines = new PipeLines(pipe, Integer.MAX_VALUE);
            for (Bytes line = lines.next(); line != null; line = lines.next()) {
                found.add(new String(line.toByteArray(), ISO_8859_1));
            }

            assertThat(found)
                    .as("seed %d", seed)
                    .isEqualTo(text.toString().lines().toList());
        }
    }
}
