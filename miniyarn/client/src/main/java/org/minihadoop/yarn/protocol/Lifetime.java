package org.minihadoop.yarn.protocol;

/**
 * When something started and finished, in milliseconds since 1970.
 *
 * @param finishMillis 0 while it lasts
 */
public record Lifetime(long startMillis, long finishMillis) {
    public static Lifetime since(long startMillis) {
        return new Lifetime(startMillis, 0);
    }

    public Lifetime until(long millis) {
        return new Lifetime(startMillis, millis);
    }
}
