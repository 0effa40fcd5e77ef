package org.minihadoop.mapreduce.engine.keyfields;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Text;
import org.minihadoop.mapreduce.engine.keyfields.KeyField.Position;

/** The fields that one setting's options name, such as {@code -k2,2nr -k1,1}. */
public final class KeyFields {
    public static final String SEPARATOR_KEY = "mapreduce.map.output.key.field.separator";

    private static final String POSITION = "([1-9]\\d{0,5})(?:\\.([1-9]\\d{0,5}))?([nr]*)";
    private static final String END_POSITION = "(\\d{1,6})(?:\\.(\\d{1,6}))?([nr]*)";
    private static final Pattern OPTION =
            Pattern.compile("\\G\\s*(?:-k\\s*" + POSITION + "(?:," + END_POSITION + ")?|-([nr]+))(?=\\s|$)");

    private final List<KeyField> fields;
    private final Bytes separator;

    private KeyFields(List<KeyField> fields, Bytes separator) {
        this.fields = fields;
        this.separator = separator;
    }

    public static KeyFields from(Settings settings, String optionsKey) {
        String options = settings.string(optionsKey, "");
        List<MatchResult> matches = OPTION.matcher(options).results().toList();
        if ((matches.isEmpty() ? 0 : matches.get(matches.size() - 1).end()) < options.length()) {
            throw settings.invalid(optionsKey, "options such as '-k2,2nr -k1.3,1.5', with no flags but n and r");
        }
        StringBuilder overall = new StringBuilder();
        matches.forEach(option -> overall.append(orEmpty(option.group(7))));
        List<KeyField> fields = new ArrayList<>();
        for (MatchResult option : matches) {
            if (option.group(1) != null) {
                String own = option.group(3) + orEmpty(option.group(6));
                fields.add(field(
                        new Position(number(option.group(1), 1), number(option.group(2), 1)),
                        new Position(number(option.group(4), 0), number(option.group(5), 0)),
                        own.isEmpty() ? overall.toString() : own));
            }
        }
        if (fields.isEmpty() && !overall.isEmpty()) {
            fields.add(field(new Position(1, 1), new Position(0, 0), overall.toString()));
        }
        return new KeyFields(fields, Text.of(settings.untrimmed(SEPARATOR_KEY).orElse("\t")));
    }

    /** The highest field in which an option starts; zero if there is no option. */
    public int lastField() {
        return fields.stream().mapToInt(field -> field.first().field()).max().orElse(0);
    }

    /** The hash of Hadoop's KeyFieldBasedPartitioner, so that keys land in the same part files. */
    public int hash(Bytes key) {
        if (fields.isEmpty()) {
            return new String(key.toByteArray(), UTF_8).hashCode();
        }
        int hash = 0;
        for (KeyField field : fields) {
            Bytes part = field.in(key, separator);
            for (int i = 0; part != null && i < part.length(); i++) {
                hash = 31 * hash + part.byteAt(i);
            }
        }
        return hash;
    }

    List<KeyField> fields() {
        return fields;
    }

    public Bytes separator() {
        return separator;
    }

    private static KeyField field(Position first, Position last, String flags) {
        return new KeyField(first, last, flags.contains("n"), flags.contains("r"));
    }

    private static int number(@Nullable String digits, int fallback) {
        return digits == null ? fallback : Integer.parseInt(digits);
    }

    private static String orEmpty(@Nullable String flags) {
        return Objects.requireNonNullElse(flags, "");
    }
}
