package org.minihadoop.common.settings;

import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.BadInputException;

/**
 * Replaces {@code ${name}} in a value by an environment variable ({@code ${env.HOME}}), a system property or another
 * setting. An unknown name stays as written, as in Hadoop: values hold shell commands too.
 */
final class Variables {
    private static final int MAX_REPLACEMENTS = 100;
    private static final String DEFAULT_DATA_DIRECTORY = "${user.home}/.minihadoop/data";

    private Variables() {}

    static String expand(String key, String value, Settings settings) {
        String text = value;
        int replacements = 0;
        int start = text.indexOf("${");
        while (start >= 0) {
            int end = text.indexOf('}', start);
            String replacement = end < 0 ? null : lookUp(text.substring(start + 2, end), settings);
            if (replacement == null) {
                start = text.indexOf("${", start + 2);
                continue;
            }
            if (++replacements > MAX_REPLACEMENTS) {
                throw new BadInputException("The setting " + key + " needs more than " + MAX_REPLACEMENTS
                        + " variables replaced. Look for a ${name} that refers to itself.");
            }
            text = text.substring(0, start) + replacement + text.substring(end + 1);
            start = text.indexOf("${", start);
        }
        return text;
    }

    private static @Nullable String lookUp(String name, Settings settings) {
        if (name.startsWith("env.")) {
            return System.getenv(name.substring("env.".length()));
        }
        String value = name.isEmpty()
                ? null
                : System.getProperty(name, settings.asMap().get(name));
        return value == null && name.equals(Settings.DATA_DIRECTORY_KEY) ? DEFAULT_DATA_DIRECTORY : value;
    }
}
