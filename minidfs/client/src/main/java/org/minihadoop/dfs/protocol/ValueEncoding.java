package org.minihadoop.dfs.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.HexFormat;
import org.minihadoop.common.error.BadInputException;

/** The three ways to write the value of an extended attribute. */
public enum ValueEncoding {
    TEXT,
    HEX,
    BASE64;

    public static ValueEncoding named(String name) {
        for (ValueEncoding encoding : values()) {
            if (encoding.name().equalsIgnoreCase(name)) {
                return encoding;
            }
        }
        throw new BadInputException("The encoding must be text, hex or base64, not " + name);
    }

    /** Tells the encoding from how the text starts. Plain text needs no quotes. */
    public static byte[] decode(String text) {
        try {
            if (text.regionMatches(true, 0, "0x", 0, 2)) {
                return HexFormat.of().parseHex(text.substring(2));
            }
            if (text.regionMatches(true, 0, "0s", 0, 2)) {
                return Base64.getDecoder().decode(text.substring(2));
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException(
                    "'" + text + "' is not valid hexadecimal or base64. Put text in double quotes.");
        }
        boolean isQuoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
        return (isQuoted ? text.substring(1, text.length() - 1) : text).getBytes(UTF_8);
    }

    public String encode(byte[] value) {
        return switch (this) {
            case TEXT -> "\"" + new String(value, UTF_8) + "\"";
            case HEX -> "0x" + HexFormat.of().formatHex(value);
            case BASE64 -> "0s" + Base64.getEncoder().encodeToString(value);
        };
    }
}
