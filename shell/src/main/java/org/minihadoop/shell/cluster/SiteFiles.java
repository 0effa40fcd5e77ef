package org.minihadoop.shell.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.settings.SiteFile;
import org.minihadoop.common.storage.Storage;

/** A cluster's four site files. A file is written only if a value in it changes, so a user's comments mostly stay. */
final class SiteFiles {
    private static final List<String> NAMES =
            List.of("core-site.xml", "hdfs-site.xml", "yarn-site.xml", "mapred-site.xml");

    private SiteFiles() {}

    /** Puts each setting where it already is, or else in the file in which Hadoop's clients look for it. */
    static void update(Path directory, Map<String, String> changes) throws IOException {
        Map<String, Map<String, String>> files = new LinkedHashMap<>();
        for (String name : NAMES) {
            Path file = directory.resolve(name);
            files.put(
                    name,
                    new TreeMap<>(
                            Files.exists(file) ? Settings.empty().withFile(file).asMap() : Map.of()));
        }
        Set<String> changed = new HashSet<>();
        changes.forEach((key, value) -> {
            boolean isNew = files.values().stream().noneMatch(values -> values.containsKey(key));
            files.forEach((name, values) -> {
                if (isNew ? name.equals(fileFor(key)) : values.containsKey(key)) {
                    values.put(key, value);
                    changed.add(name);
                }
            });
        });
        for (String name : changed) {
            String text = SiteFile.format(Objects.requireNonNull(files.get(name)));
            Storage.disk().replace(directory.resolve(name), text.getBytes(UTF_8));
        }
    }

    private static String fileFor(String key) {
        if (key.startsWith("dfs.")) {
            return "hdfs-site.xml";
        }
        if (key.startsWith("mapred") || key.startsWith("yarn.app.mapreduce.")) {
            return "mapred-site.xml";
        }
        return key.startsWith("yarn.") ? "yarn-site.xml" : "core-site.xml";
    }
}
