package org.minihadoop.common.writable;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WritablesTest {
    @ParameterizedTest
    @CsvSource({
        "0, 00",
        "127, 7f",
        "-112, 90",
        "128, 8f80",
        "256, 8e0100",
        "-113, 8770",
        "-257, 860100",
        "9223372036854775807, 887fffffffffffffff",
        "-9223372036854775808, 807fffffffffffffff"
    })
    void numbersHaveHadoopsBytes(long number, String hex) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        Writables.writeNumber(new DataOutputStream(bytes), number);

        assertThat(HexFormat.of().formatHex(bytes.toByteArray())).isEqualTo(hex);
        assertThat(Writables.readNumber(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()))))
                .isEqualTo(number);
    }
}
