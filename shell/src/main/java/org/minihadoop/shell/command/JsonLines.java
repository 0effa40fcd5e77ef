package org.minihadoop.shell.command;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.Map;

/** Prints one JSON object to a line, so that a listing of any length streams. */
public record JsonLines(Output out) {
    public static final String OPTION = "--json";

    public void print(Map<String, ?> object) throws IOException {
        out.line(JSON.std.asString(object));
    }
}
