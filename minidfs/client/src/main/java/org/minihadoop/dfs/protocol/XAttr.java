package org.minihadoop.dfs.protocol;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.BadInputException;

/** An extended attribute. One with no value has an empty one. */
public record XAttr(Name name, byte[] value) {
    /** In the order of their numbers on the wire. */
    public enum Namespace {
        USER,
        TRUSTED,
        SECURITY,
        SYSTEM,
        RAW
    }

    /** A name such as {@code user.origin}. */
    public record Name(Namespace namespace, String key) {
        public static Name parse(String text) {
            for (Namespace namespace : Namespace.values()) {
                String prefix = namespace.name() + ".";
                if (text.length() > prefix.length() && text.regionMatches(true, 0, prefix, 0, prefix.length())) {
                    return new Name(namespace, text.substring(prefix.length()));
                }
            }
            throw new BadInputException("'" + text + "' cannot name an extended attribute: start it with user., "
                    + "trusted., security., system. or raw., as in user.origin.");
        }

        @Override
        public String toString() {
            return namespace.name().toLowerCase(Locale.ROOT) + "." + key;
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof XAttr attribute && name.equals(attribute.name) && Arrays.equals(value, attribute.value);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name + "=0x" + HexFormat.of().formatHex(value);
    }
}
