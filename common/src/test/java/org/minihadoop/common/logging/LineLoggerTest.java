package org.minihadoop.common.logging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.slf4j.Logger;
import org.slf4j.event.Level;

class LineLoggerTest {
    @Test
    void aFileNameCannotForgeALine() {
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        Logger log = new LineLogger("a.b.Names", Level.INFO, new PrintStream(written, true, UTF_8));

        log.debug("Not shown");
        log.info("Created {}", "x\nERROR forged\u001b[2J");

        assertThat(written.toString(UTF_8)).hasLineCount(1).endsWith(" INFO Names: Created x\\nERROR forged\\x1b[2J\n");
    }
}
