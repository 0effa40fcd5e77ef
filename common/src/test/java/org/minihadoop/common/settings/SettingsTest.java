package org.minihadoop.common.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.common.error.BadInputException;

class SettingsTest {
    @TempDir
    Path directory;

    @Test
    void whatIsWrittenIsReadBackWhateverItHolds() throws IOException {
        Map<String, String> values = Map.of("a", "<b> & \"c\"", "separator", "\t", "名前", "値", "delimiter", "\r\n");
        Files.writeString(directory.resolve("core-site.xml"), SiteFile.format(values));

        assertThat(Settings.load(directory).asMap()).isEqualTo(values);
    }

    @Test
    void aFileAsWindowsSavesItReadsTheSame() throws IOException {
        String xml =
                "<configuration>\r\n<property>\r\n<name> a </name>\r\n<value>\r\n é\r\n</value></property></configuration>";
        Files.writeString(directory.resolve("core-site.xml"), "\uFEFF" + xml);
        Files.writeString(directory.resolve("hdfs-site.xml"), xml.replace(" a ", "b"), UTF_16);

        Settings settings = Settings.load(directory);

        assertThat(settings.optional("a")).contains("é");
        assertThat(settings.optional("b")).contains("é");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<configuration>\n<property><name>a</name><value>b</property></configuration>",
                "<configuration>\n<property><value>b</value></property></configuration>",
                "<configuration>\n<property><name>a</name><vaule>b</vaule></property></configuration>",
                "<configuration/>\n<configuration/>"
            })
    void aMalformedFileIsNamedWithItsLine(String xml) throws IOException {
        Files.writeString(directory.resolve("yarn-site.xml"), xml);

        assertThatThrownBy(() -> Settings.load(directory))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("yarn-site.xml, line 2: ");
    }

    @Test
    void variablesNameOtherSettingsAndUnknownOnesStay() {
        Settings settings = Settings.of(Map.of("root", "/data", "a", "${root}/a:${PWD}", "loop", "x${loop}"));

        assertThat(settings.optional("a")).contains("/data/a:${PWD}");
        assertThat(settings.paths("unset", "file://${root}/b, /c")).containsExactly(Path.of("/data/b"), Path.of("/c"));
        assertThatThrownBy(() -> settings.optional("loop")).hasMessageContaining("refers to itself");
    }

    @ParameterizedTest
    @CsvSource({"512, 512", "64k, 65536", "128M, 134217728", "1t, 1099511627776"})
    void sizesTakeBinarySuffixes(String text, long bytes) {
        assertThat(Settings.of(Map.of("size", text)).size("size", 0)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @CsvSource({"3, 3000", "250ms, 250", "2m, 120000"})
    void timesTakeASuffixOrTheKeysOwnUnit(String text, long millis) {
        assertThat(Settings.of(Map.of("time", text)).duration("time", SECONDS, Duration.ZERO))
                .hasMillis(millis);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ture", "-1", "12 apples", "99999999999999999999", "9e"})
    void aBadValueIsRefusedWithItsKey(String text) {
        Settings settings = Settings.of(Map.of("key", text));
        String start = "The setting key is '" + text + "', but must be ";

        assertThatThrownBy(() -> settings.bool("key", true)).hasMessageStartingWith(start);
        assertThatThrownBy(() -> settings.positiveInteger("key", 1)).hasMessageStartingWith(start);
        assertThatThrownBy(() -> settings.size("key", 1)).hasMessageStartingWith(start);
        assertThatThrownBy(() -> settings.duration("key", SECONDS, Duration.ZERO))
                .hasMessageStartingWith(start);
        assertThatThrownBy(() -> settings.address("key", "localhost:1")).hasMessageStartingWith(start);
        assertThatThrownBy(() -> settings.choice("key", SECONDS)).hasMessageStartingWith(start);
    }
}
