package org.minihadoop.mapreduce.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringTokenizer;
import org.junit.jupiter.api.Test;

class TextTest {
    @Test
    void wordsAreThoseOfAStringTokenizer() {
        String alphabet = "ab \t\n\r\f\u000b\u0008\u000e!\u00a0\u0089\0";
        Text text = new Text();
        for (int seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed);
            byte[] array = new byte[random.nextInt(200)];
            int variety = 1 + random.nextInt(alphabet.length());
            for (int i = 0; i < array.length; i++) {
                array[i] = (byte) alphabet.charAt(random.nextInt(variety));
            }
            int offset = random.nextInt(Math.min(array.length, 9) + 1);
            text.set(array, offset, random.nextInt(array.length - offset + 1));

            List<Object> words = new ArrayList<>();
            text.words().forEach(word -> words.add(new String(word.toByteArray(), ISO_8859_1)));

            assertThat(words)
                    .as("seed %d", seed)
                    .isEqualTo(Collections.list(new StringTokenizer(new String(text.toByteArray(), ISO_8859_1))));
        }
    }

    @Test
    void loopsOverTheSameWordsMayBeNested() {
        Text line = Text.of("a b");
        List<String> pairs = new ArrayList<>();
        for (Text first : line.words()) {
            for (Text second : line.words()) {
                pairs.add(first + "" + second);
            }
        }

        assertThat(pairs).containsExactly("aa", "ab", "ba", "bb");
    }

    @Test
    void splittingKeepsEmptyFields() {
        assertThat(Text.of("::é::::b:::").split("::")).map(Text::toString).containsExactly("", "é", "", "b", ":");
    }
}
