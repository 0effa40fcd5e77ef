package org.minihadoop.common.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaRuntimeTest {
    static final class Child {
        public static void main(String[] arguments) {
            System.out.print(JavaRuntime.inherited().orElseThrow().argumentFile());
        }
    }

    @Test
    void aChildFindsOurClassesAndInheritsTheArgumentFileWhateverItsPathHolds(@TempDir Path directory)
            throws IOException {
        JavaRuntime runtime = JavaRuntime.current(directory.resolve("a \"quoted\" #back\\slash"));

        Process child = new ProcessBuilder(runtime.command(List.of(), Child.class.getName(), List.of()))
                .redirectErrorStream(true)
                .start();

        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8))
                .isEqualTo(runtime.argumentFile().toString());
    }
}
