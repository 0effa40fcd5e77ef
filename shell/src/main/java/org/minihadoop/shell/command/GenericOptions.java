package org.minihadoop.shell.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Hadoop's options for any command, taken off the front of its words and put into the session. */
public record GenericOptions(Session session, List<String> remaining) {
    static final String HELP = """
            Before a command's own arguments:
              -D KEY=VALUE     Set one setting.
              -conf FILE       Read more settings from a file.
              -fs URI          Use this file system (fs.defaultFS).
              -jt HOST:PORT    Use this ResourceManager.
              -files, -libjars, -archives LIST
                               Ship these comma-separated files with a job.
              --config DIR     Read the site files from DIR, as HADOOP_CONF_DIR does.
              --loglevel LEVEL Log at DEBUG, INFO, WARN or ERROR. It goes before the command's name.""";

    private static final Map<String, String> KEYS = Map.of(
            "-fs", "fs.defaultFS",
            "-jt", "yarn.resourcemanager.address",
            "-files", "tmpfiles",
            "-libjars", "tmpjars",
            "-archives", "tmparchives");

    private static final Set<String> OTHERS = Set.of("-conf", "--config", "--loglevel");

    public static GenericOptions take(Session session, List<String> words) {
        Session result = session;
        int next = 0;
        while (next < words.size() && isGeneric(words.get(next))) {
            String option = words.get(next++);
            if (option.startsWith("-D") && option.length() > 2) {
                result = apply(result, "-D", option.substring(2));
            } else if (next < words.size()) {
                result = apply(result, option, words.get(next++));
            } else {
                throw new UsageException(option + " needs a value");
            }
        }
        return new GenericOptions(result, words.subList(next, words.size()));
    }

    /** Reads the {@code KEY=VALUE} of a {@code -D}. */
    public static Map.Entry<String, String> assignment(String text) {
        int equals = text.indexOf('=');
        if (equals < 0 || text.substring(0, equals).isBlank()) {
            throw new UsageException("-D takes KEY=VALUE, but was given '" + text + "'");
        }
        return Map.entry(text.substring(0, equals).strip(), text.substring(equals + 1));
    }

    private static boolean isGeneric(String word) {
        return word.startsWith("-D") || OTHERS.contains(word) || KEYS.containsKey(word);
    }

    private static Session apply(Session session, String option, String value) {
        return switch (option) {
            case "-D" -> {
                Map.Entry<String, String> setting = assignment(value);
                yield session.withOverride(setting.getKey(), setting.getValue());
            }
            case "-conf" -> session.withSettingsFile(Path.of(value).toAbsolutePath());
            case "--config" -> session.withVariable(Session.CONF_VARIABLE, value);
            // The scripts have given the level to the JVM already.
            case "--loglevel" -> session;
            default -> session.withOverride(Objects.requireNonNull(KEYS.get(option)), value);
        };
    }
}
