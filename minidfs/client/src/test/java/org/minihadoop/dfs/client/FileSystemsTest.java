package org.minihadoop.dfs.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;

class FileSystemsTest {
    private final FileSystems fileSystems =
            new FileSystems(Settings.empty().with("fs.defaultFS", "hdfs://localhost:1"), Identity.of("ada"));

    @ParameterizedTest
    @CsvSource({
        "notes, hdfs://localhost:1/user/ada/notes", "../x, hdfs://localhost:1/user/x", "/x, hdfs://localhost:1/x",
        "hdfs:///x, hdfs://localhost:1/x", "hdfs://127.0.0.1, hdfs://127.0.0.1/user/ada", "file:///x, file:/x"
    })
    void whatAUserTypesBecomesAFullLocation(String text, String location) throws IOException {
        assertThat(fileSystems.resolve(text)).hasToString(location);
    }

    @ParameterizedTest
    @CsvSource({
        "s3a://bucket/x, No FileSystem for scheme",
        "file://tmp/x, three slashes",
        "hdfs://localhost:port/x, not a known host"
    })
    void aLocationThatLeadsNowhereIsRefused(String text, String message) {
        assertThatThrownBy(() -> fileSystems.resolve(text)).hasMessageContaining(message);
    }
}
