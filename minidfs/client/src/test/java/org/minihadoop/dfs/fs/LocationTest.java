package org.minihadoop.dfs.fs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.common.error.BadInputException;

class LocationTest {
    @ParameterizedTest
    @CsvSource({
        "hdfs://host:1/a%20b c?#, hdfs://host:1/a%20b c?#",
        "HDFS://host, hdfs://host/",
        "file:///a//b/./../c/, file:/a/c",
        "file:/.., file:/"
    })
    void aLocationIsTidiedAndNeverUnescaped(String text, String tidy) {
        assertThat(Location.parse(text)).hasToString(tidy).isEqualTo(Location.parse(tidy));
    }

    @ParameterizedTest
    @ValueSource(strings = {"12:00.log", "notes:today", "12:/x", "/a:/b", "a b:/c"})
    void aColonAloneMakesNoScheme(String text) {
        assertThat(Location.Parts.of(text)).isEqualTo(new Location.Parts("", "", text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".", "..", "a/b", "a\0"})
    void aChildsNameCannotLeadElsewhere(String name) {
        assertThatThrownBy(() -> Location.parse("file:/a").child(name)).isInstanceOf(BadInputException.class);
    }
}
