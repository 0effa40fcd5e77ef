package org.minihadoop.acceptance.cluster;

import java.nio.file.Files;
import java.nio.file.Path;

/** The built checkout that is under test. */
public final class Project {
    private Project() {}

    public static Path root() {
        Path start = Path.of(System.getProperty("minihadoop.project.dir", "")).toAbsolutePath();
        for (Path directory = start; directory != null; directory = directory.getParent()) {
            if (Files.exists(directory.resolve("acceptance/pom.xml"))) {
                return directory;
            }
        }
        throw new IllegalStateException(start + " is not inside a MiniHadoop checkout.");
    }

    public static Path script(String name) {
        return root().resolve("scripts").resolve(name);
    }
}
