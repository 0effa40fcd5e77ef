package org.minihadoop.common.logging;

import java.util.HexFormat;

/** Keeps users' text from starting a new line in a log or steering a terminal. */
public final class PlainText {
    private PlainText() {}

    /** Spells out every control character but the tab. */
    public static String escape(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character == '\n') {
                plain.append("\\n");
            } else if (Character.isISOControl(character) && character != '\t') {
                plain.append("\\x").append(HexFormat.of().toHexDigits((byte) character));
            } else {
                plain.append(character);
            }
        }
        return plain.toString();
    }
}
