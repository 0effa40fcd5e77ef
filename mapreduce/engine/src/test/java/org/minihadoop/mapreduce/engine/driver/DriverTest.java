package org.minihadoop.mapreduce.engine.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.settings.Settings;

class DriverTest {
    private static final Settings LOCAL = Settings.of(Map.of("fs.defaultFS", "file:///", "greeting", "hello"));
    private static final String PROGRAM = """
            import org.minihadoop.mapreduce.api.*;

            public class Greeter {
                public static void main(String[] args) throws Exception {
                    String greeting = Engine.current().setting("greeting").orElseThrow();
                    Job.named("greeter")
                            .map(Input.ranges(1, 1), String.class, Boolean.class, (range, out) -> out.emit(
                                    greeting, Greeter.class.getResource("/com/google/protobuf/Parser.class") != null))
                            .write(Output.text(args[0]))
                            .run();
                }
            }
            """;

    @TempDir
    static Path directory;

    private static Path jar;

    @BeforeAll
    static void compileJar() throws IOException {
        Path source = Files.writeString(directory.resolve("Greeter.java"), PROGRAM);
        jar = directory.resolve("my job.jar");
        runTool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), source.toString());
        runTool("jar", "cfe", jar.toString(), "Greeter", "-C", directory.toString(), "Greeter.class");
    }

    @Test
    void aUsersJarGetsTheCommandsSettingsAndDoesNotSeeOurLibraries() throws IOException {
        Path output = directory.resolve("out");

        Driver.runJar(LOCAL, jar, Driver.mainClassOf(jar).orElseThrow(), List.of(output.toString()));

        assertThat(output.resolve("part-m-00000")).hasContent("hello\tfalse\n");
    }

    @Test
    void whatMainThrowsIsShownWithTheUsersFramesAlone() {
        assertThatThrownBy(() -> Driver.runJar(LOCAL, jar, "Greeter", List.of()))
                .hasMessageStartingWith("java.lang.ArrayIndexOutOfBoundsException")
                .hasMessageEndingWith("Greeter.main(Greeter.java:7)");
    }

    @Test
    void aWrongClassOrJarIsNamed() {
        assertThatThrownBy(() -> Driver.runJar(LOCAL, jar, "Greter", List.of()))
                .hasMessageContaining("no class Greter");
        assertThatThrownBy(() -> Driver.mainClassOf(directory.resolve("Greeter.java")))
                .hasMessageContaining("Greeter.java is not a jar");
    }

    private static void runTool(String name, String... arguments) {
        assertThat(java.util.spi.ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
