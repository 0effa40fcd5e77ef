package org.minihadoop.dfs.fs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.local.LocalFileSystem;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;

class GlobTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "* .hidden true",
                "a*c abbc true",
                "a*c abcd false",
                "a** a true",
                "? 😀 true",
                "?? 😀 false",
                "[a-c]x bx true",
                "[^a-c]x bx false",
                "[!a]x bx true",
                "[a-]x -x true",
                "{a,b{c,d}}e bde true",
                "{a,b}e ce false",
                "x{,y} x true",
                "a\\* a* true",
                "a\\* ab false",
                "a.c abc false",
                "(a|b)+$ (a|b)+$ true",
                "a,b} a,b} true",
                "*a*a*a*a*a*a*a*a*a*a*a*a*a*a*b aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa false"
            })
    void aNameMatchesByHadoopsRules(String pattern, String name, boolean matches) {
        assertThat(Glob.matches(pattern, name)).isEqualTo(matches);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[a", "[", "[]", "{a,b", "a\\", "[z-a]", "[a-"})
    void aMalformedPatternIsRefused(String pattern) {
        assertThatThrownBy(() -> Glob.matches(pattern, "x"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Illegal file pattern");
    }

    @Test
    void bracesThatMultiplyWithoutEndAreRefused() {
        assertThatThrownBy(() -> Glob.matches("{a,b}".repeat(40), "x")).hasMessageContaining("more than 100000");
    }

    @Test
    void aPatternFindsEachPathOnceAndInOrder(@TempDir Path directory) throws IOException {
        FileSystem files = new LocalFileSystem(Settings.empty());
        FsPath root = Location.local(directory).path().child("odd[1]{name}");
        for (String path : List.of("b/x", "a/x", "a/deep/y", "file")) {
            files.write(root.resolve(path), new byte[0]);
        }
        String start = Glob.escape(root.toString());

        assertThat(files.glob(start + "/{b/x,*/x,a/deep/?}"))
                .extracting(FileStatus::path)
                .containsExactly(root.resolve("a/deep/y"), root.resolve("a/x"), root.resolve("b/x"));
        assertThat(files.glob(start + "/file/*")).isEmpty();
        assertThat(files.glob(start + "/missing/*")).isEmpty();
    }
}
