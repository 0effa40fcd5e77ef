package org.minihadoop.mapreduce.engine.streaming;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.settings.Settings;

/** Streaming names its parts by Hadoop's Java classes. We have our own of each, and know them by those names. */
final class HadoopClasses {
    /** A constant that stands in for a class. */
    interface StandIn {
        String className();
    }

    private HadoopClasses() {}

    /** Whether text names one of Hadoop's classes, with or without its package. */
    static boolean names(String text, String simpleName) {
        return text.equals(simpleName) || (text.startsWith("org.apache.hadoop.") && text.endsWith("." + simpleName));
    }

    /** The one that a setting names, or the first if it is unset. */
    static <C extends StandIn> C choose(Settings settings, String key, C[] choices) {
        Optional<String> named = settings.optional(key);
        if (named.isEmpty()) {
            return choices[0];
        }
        return Stream.of(choices)
                .filter(choice -> names(named.get(), choice.className()))
                .findFirst()
                .orElseThrow(() -> unsupported(
                        named.get(), Stream.of(choices).map(StandIn::className).collect(Collectors.joining(", "))));
    }

    static BadInputException unsupported(String className, String supported) {
        return new BadInputException(
                "Streaming does not support the class " + className + ". In its place it has: " + supported + ".");
    }
}
