package org.minihadoop.mapreduce.engine.keyfields;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Text;

class SortKeysTest {
    private static final String ALPHABET = "-..000129ab\0";
    private static final Pattern LEADING_NUMBER = Pattern.compile("(-?)(\\d*)(?:\\.(\\d*))?");

    @Test
    void sortKeysOrderAsAPlainComparatorOfTheFieldsDoes() {
        SortKeys sortKeys = new SortKeys(fields("-k2,2nr -k1,1r -k3n"));
        Comparator<String[]> model = Comparator.<String[], BigDecimal>comparing(
                        key -> number(key[1]), Comparator.reverseOrder())
                .thenComparing(key -> key[0], Comparator.reverseOrder())
                .thenComparing(key -> number(key[2]));
        Random random = new Random(1);
        for (int round = 0; round < 50_000; round++) {
            String[] left = key(random);
            String[] right = key(random);
            Bytes leftKey = Text.of(String.join("\t", left));
            Bytes encoded = sortKeys.encode(leftKey).copy();

            assertThat(sortKeys.decode(encoded).toByteArray()).isEqualTo(leftKey.toByteArray());
            if (model.compare(left, right) != 0) {
                assertThat(Integer.signum(encoded.compareTo(sortKeys.encode(Text.of(String.join("\t", right))))))
                        .as("seed 1, round %d", round)
                        .isEqualTo(Integer.signum(model.compare(left, right)));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-k0", "k1,1", "-k1,1f", "-k1,1 -t,", "-k"})
    void anOptionThatIsNotUnderstoodIsRefused(String options) {
        assertThatThrownBy(() -> fields(options)).hasMessageContaining("The setting options is '" + options + "'");
    }

    private static KeyFields fields(String options) {
        return KeyFields.from(Settings.empty().with("options", options), "options");
    }

    private static String[] key(Random random) {
        String[] fields = {"", "", ""};
        for (int field = 0; field < fields.length; field++) {
            for (int left = 1 + random.nextInt(4); left > 0; left--) {
                fields[field] += ALPHABET.charAt(random.nextInt(ALPHABET.length()));
            }
        }
        return fields;
    }

    private static BigDecimal number(String text) {
        Matcher number = LEADING_NUMBER.matcher(text);
        assertThat(number.lookingAt()).isTrue();
        return new BigDecimal(
                number.group(1) + "0" + number.group(2) + "." + (number.group(3) == null ? "" : number.group(3)) + "0");
    }
}
