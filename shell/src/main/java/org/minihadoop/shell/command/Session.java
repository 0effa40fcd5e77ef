package org.minihadoop.shell.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;

/**
 * What a command runs in.
 *
 * @param commandPath the words that led to the command, such as {@code hdfs dfs -ls}
 * @param settingsFiles those of {@code -conf}
 * @param overrides those of {@code -D} and the other generic options
 */
public record Session(
        Console console,
        Map<String, String> environment,
        List<String> commandPath,
        List<Path> settingsFiles,
        Map<String, String> overrides) {
    public static final String CONF_VARIABLE = "HADOOP_CONF_DIR";

    public static Session of(Console console, Map<String, String> environment) {
        return new Session(console, environment, List.of(), List.of(), Map.of());
    }

    public Output out() {
        return console.out();
    }

    public Optional<String> variable(String name) {
        String value = environment.getOrDefault(name, "");
        return value.isEmpty() ? Optional.empty() : Optional.of(value);
    }

    /** The one that the environment names, else the default cluster's, else the project's. */
    public Path confDirectory() {
        Optional<String> named = variable(CONF_VARIABLE);
        if (named.isPresent()) {
            return Path.of(named.get()).toAbsolutePath();
        }
        Path ofCluster = Installation.defaultCluster(environment).resolve("conf");
        return Files.isDirectory(ofCluster) ? ofCluster : Installation.home().resolve("conf");
    }

    /** Reads the settings from disk; call it once. */
    public Settings loadSettings() throws IOException {
        Path directory = confDirectory();
        if (!Files.isDirectory(directory)) {
            throw new BadInputException("The settings directory " + directory + " does not exist. Set " + CONF_VARIABLE
                    + " to a cluster's conf directory, or unset it.");
        }
        Settings settings = Settings.load(directory);
        for (Path file : settingsFiles) {
            settings = settings.withFile(file);
        }
        return settings.with(overrides);
    }

    public Identity identity() throws IOException {
        return Identity.from(environment);
    }

    public Session withVariable(String name, String value) {
        return new Session(console, with(environment, name, value), commandPath, settingsFiles, overrides);
    }

    public Session withOverride(String key, String value) {
        return new Session(console, environment, commandPath, settingsFiles, with(overrides, key, value));
    }

    Session withSettingsFile(Path file) {
        return new Session(console, environment, commandPath, with(settingsFiles, file), overrides);
    }

    Session within(String command) {
        return new Session(console, environment, with(commandPath, command), settingsFiles, overrides);
    }

    /** What starts a line about a failure: {@code ls} for a dashed command, as in Hadoop, else the whole path. */
    public String speaker() {
        return isInDashedCommand()
                ? commandPath.get(commandPath.size() - 1).substring(1)
                : String.join(" ", commandPath);
    }

    boolean isInDashedCommand() {
        String last = commandPath.get(commandPath.size() - 1);
        return last.startsWith("-") && !last.startsWith("--");
    }

    private static Map<String, String> with(Map<String, String> map, String key, String value) {
        Map<String, String> copy = new HashMap<>(map);
        copy.put(key, value);
        return copy;
    }

    private static <T> List<T> with(List<T> list, T item) {
        List<T> copy = new ArrayList<>(list);
        copy.add(item);
        return copy;
    }
}
