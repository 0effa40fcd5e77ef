package org.minihadoop.common.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** The file that marks a directory as formatted: its format's version, and facts such as the cluster's id. */
public final class VersionFile {
    public static final String FILE_NAME = "VERSION";

    private static final String VERSION_KEY = "formatVersion";

    private final Path file;
    private final Properties facts;

    private VersionFile(Path file, Properties facts) {
        this.file = file;
        this.facts = facts;
    }

    public static void write(Storage storage, Path directory, int formatVersion, Map<String, String> facts)
            throws IOException {
        Properties properties = new Properties();
        properties.putAll(facts);
        properties.setProperty(VERSION_KEY, Integer.toString(formatVersion));
        StringWriter text = new StringWriter();
        properties.store(text, null);
        storage.replace(directory.resolve(FILE_NAME), text.toString().getBytes(UTF_8));
    }

    /** Empty if the directory has none. A format newer than {@code newestKnown} is refused. */
    public static Optional<VersionFile> read(Path directory, int newestKnown) throws IOException {
        VersionFile version = new VersionFile(directory.resolve(FILE_NAME), new Properties());
        try (Reader reader = Files.newBufferedReader(version.file)) {
            version.facts.load(reader);
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
        requireKnown(directory, version.number(VERSION_KEY), newestKnown);
        return Optional.of(version);
    }

    /** The refusal that every versioned format shares. */
    public static void requireKnown(Path stored, long formatVersion, int newestKnown) throws ClusterException {
        if (formatVersion > newestKnown) {
            throw new ClusterException(
                    ErrorCode.BAD_STORAGE,
                    stored + " has format version " + formatVersion + ", and this release reads up to " + newestKnown
                            + ". Run the newer release that wrote it.");
        }
    }

    public String fact(String key) throws ClusterException {
        String value = facts.getProperty(key);
        if (value == null) {
            throw damaged(key);
        }
        return value;
    }

    public long number(String key) throws ClusterException {
        try {
            return Long.parseLong(fact(key));
        } catch (NumberFormatException e) {
            throw damaged(key);
        }
    }

    private ClusterException damaged(String key) {
        return new ClusterException(
                ErrorCode.BAD_STORAGE,
                file + " has no usable " + key
                        + ": it is damaged or not MiniHadoop's. Restore it, or use another directory.");
    }
}
