package org.minihadoop.shell.fs.copy;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    @Test
    void theBarShowsRateAndTimeLeft() {
        assertThat(ProgressBar.text(256 << 20, 1 << 30, Duration.ofSeconds(32)))
                .isEqualTo("[#####               ] 256 MB of 1 GB  8 MB/s  1:36 left");
    }

    @Test
    void aStreamOfUnknownLengthShowsOnlyItsRate() {
        assertThat(ProgressBar.text(2048, 0, Duration.ofSeconds(2))).isEqualTo("2 KB  1 KB/s");
    }
}
