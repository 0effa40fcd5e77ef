package org.minihadoop.shell.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizesTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0, 0 B",
        "1023, 1023, 1023 B",
        "1024, 1 K, 1 KB",
        "1536, 1.5 K, 1.50 KB",
        "1048575, 1.0 M, 1.00 MB",
        "-2048, -2 K, -2 KB",
        "9223372036854775807, 8.0 E, 8.00 EB"
    })
    void sizesReadAsInHadoop(long size, String brief, String inBytes) {
        assertThat(Sizes.format(size, true)).isEqualTo(brief);
        assertThat(Sizes.bytes(size)).isEqualTo(inBytes);
    }
}
