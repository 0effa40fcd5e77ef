package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.util.List;

/** One piece of work, written once for both systems. Whatever it puts under {@link Trial#FOLDER} is removed after it. */
interface Row {
    String name();

    /** How often it runs unless told; quick rows can afford more. */
    default int runs() {
        return 3;
    }

    /** Makes the input, off the clock. */
    default void prepare(Trial trial) throws IOException {}

    List<Figure> run(Trial trial) throws IOException;

    /** Checks what the last run left, with {@link Trial#expect}. */
    void check(Trial trial) throws IOException;
}
