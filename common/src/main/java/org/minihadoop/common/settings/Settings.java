package org.minihadoop.common.settings;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.minihadoop.common.error.BadInputException;

/**
 * An immutable set of settings. An empty value counts as unset, and a bad one throws a {@link BadInputException} that
 * names its key.
 */
public final class Settings {
    /** Where daemons keep their data unless told otherwise. Despite Hadoop's name for it, it is not temporary. */
    public static final String DATA_DIRECTORY_KEY = "hadoop.tmp.dir";

    private static final List<String> SITE_FILES =
            List.of("core-site.xml", "hdfs-site.xml", "yarn-site.xml", "mapred-site.xml");

    private final SortedMap<String, String> values;

    private Settings(SortedMap<String, String> values) {
        this.values = Collections.unmodifiableSortedMap(values);
    }

    public static Settings empty() {
        return new Settings(new TreeMap<>());
    }

    public static Settings of(Map<String, String> values) {
        return empty().with(values);
    }

    /** Reads whichever of Hadoop's four site files the directory holds. */
    public static Settings load(Path directory) throws IOException {
        Settings settings = empty();
        for (String name : SITE_FILES) {
            Path file = directory.resolve(name);
            if (Files.exists(file)) {
                settings = settings.withFile(file);
            }
        }
        return settings;
    }

    public Settings with(String key, String value) {
        return with(Map.of(key, value));
    }

    public Settings with(Map<String, String> overrides) {
        SortedMap<String, String> merged = new TreeMap<>(values);
        merged.putAll(overrides);
        return new Settings(merged);
    }

    public Settings withFile(Path file) throws IOException {
        SortedMap<String, String> merged = new TreeMap<>(values);
        for (SiteFile.Property property : SiteFile.read(file)) {
            merged.put(property.key(), property.value());
        }
        return new Settings(merged);
    }

    /** Every setting as it was written, with no variable replaced. */
    public SortedMap<String, String> asMap() {
        return values;
    }

    /** The value with its variables replaced and its white space kept, for separators and the like. */
    public Optional<String> untrimmed(String key) {
        String value = values.get(key);
        return value == null || value.isEmpty() ? Optional.empty() : Optional.of(Variables.expand(key, value, this));
    }

    public Optional<String> optional(String key) {
        String value = untrimmed(key).orElse("").strip();
        return value.isEmpty() ? Optional.empty() : Optional.of(value);
    }

    /** The fallback may name other settings, as {@code ${hadoop.tmp.dir}/dfs/name} does. */
    public String string(String key, String fallback) {
        Optional<String> value = optional(key);
        return value.isPresent() ? value.get() : Variables.expand(key, fallback, this);
    }

    /** A comma-separated list. */
    public List<String> list(String key, String fallback) {
        List<String> items = new ArrayList<>();
        for (String item : string(key, fallback).split(",", -1)) {
            if (!item.isBlank()) {
                items.add(item.strip());
            }
        }
        return List.copyOf(items);
    }

    public boolean bool(String key, boolean fallback) {
        String value = string(key, Boolean.toString(fallback));
        if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
            throw invalid(key, "true or false");
        }
        return Boolean.parseBoolean(value);
    }

    public int integer(String key, int fallback, int least, int most) {
        return (int) number(key, fallback, least, most);
    }

    public int positiveInteger(String key, int fallback) {
        return integer(key, fallback, 1, Integer.MAX_VALUE);
    }

    public long number(String key, long fallback, long least, long most) {
        try {
            long value = Long.parseLong(string(key, Long.toString(fallback)));
            if (value >= least && value <= most) {
                return value;
            }
        } catch (NumberFormatException e) {
            // Refused below, in the same words as a number out of range.
        }
        throw invalid(key, "a whole number from " + least + " to " + most);
    }

    public double decimal(String key, double fallback, double least, double most) {
        try {
            double value = Double.parseDouble(string(key, Double.toString(fallback)));
            if (value >= least && value <= most) {
                return value;
            }
        } catch (NumberFormatException e) {
            // Refused below, in the same words as a number out of range.
        }
        throw invalid(key, "a number from " + least + " to " + most);
    }

    /** A count of bytes, with or without a binary suffix: {@code 128m}. */
    public long size(String key, long fallback) {
        long bytes = Units.parseSize(string(key, Long.toString(fallback))).orElse(-1);
        if (bytes < 0) {
            throw invalid(key, "a size such as 4096, 64k, 128m or 1g");
        }
        return bytes;
    }

    /** A length of time, zero or more. {@code unit} is that of a number with no suffix. */
    public Duration duration(String key, TimeUnit unit, Duration fallback) {
        Optional<String> value = optional(key);
        if (value.isEmpty()) {
            return fallback;
        }
        return Units.parseDuration(value.get(), unit)
                .orElseThrow(
                        () -> invalid(key, "a time such as 500ms, 3s or 10m, or a whole number of " + lower(unit)));
    }

    public Duration positiveDuration(String key, TimeUnit unit, Duration fallback) {
        Duration duration = duration(key, unit, fallback);
        if (duration.isZero()) {
            throw invalid(key, "a time longer than zero");
        }
        return duration;
    }

    /** One of an enum's constants, in any letter case. */
    public <E extends Enum<E>> E choice(String key, E fallback) {
        String value = string(key, fallback.name());
        List<String> names = new ArrayList<>();
        for (E constant : fallback.getDeclaringClass().getEnumConstants()) {
            if (constant.name().equalsIgnoreCase(value)) {
                return constant;
            }
            names.add(lower(constant));
        }
        throw invalid(key, "one of " + String.join(", ", names));
    }

    public InetSocketAddress address(String key, String fallback) {
        InetSocketAddress address = Addresses.parse(string(key, fallback))
                .orElseThrow(() -> invalid(key, "a host and port such as " + fallback));
        if (address.isUnresolved()) {
            throw invalid(key, "an address whose host name resolves");
        }
        return address;
    }

    /** A local path, which Hadoop's files often write as a {@code file:} URI. */
    public Path path(String key, String fallback) {
        return localPath(string(key, fallback));
    }

    public List<Path> paths(String key, String fallback) {
        return list(key, fallback).stream().map(Settings::localPath).toList();
    }

    /** The refusal of a key's value, for checks that only the caller can make. */
    public BadInputException invalid(String key, String expected) {
        return new BadInputException("The setting " + key + " is '" + values.getOrDefault(key, "") + "', but must be "
                + expected + ". Correct it in its *-site.xml file or -D option.");
    }

    private static Path localPath(String text) {
        return Path.of(text.startsWith("file:") ? text.substring("file:".length()) : text)
                .toAbsolutePath();
    }

    private static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
