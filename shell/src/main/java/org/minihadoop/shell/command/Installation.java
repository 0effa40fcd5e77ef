package org.minihadoop.shell.command;

import java.nio.file.Path;
import java.util.Map;

/** Where MiniHadoop's own files are, and where it keeps a user's. */
public final class Installation {
    private Installation() {}

    /** The folder that holds scripts/ and conf/. */
    public static Path home() {
        return Path.of(System.getProperty("minihadoop.home", "")).toAbsolutePath();
    }

    public static Path lib() {
        return home().resolve("shell/target/lib");
    }

    public static Path script(String program) {
        return home().resolve("scripts").resolve(program);
    }

    public static Path userDirectory(Map<String, String> environment) {
        return Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".minihadoop");
    }

    public static Path defaultCluster(Map<String, String> environment) {
        return userDirectory(environment).resolve("cluster");
    }
}
