package org.minihadoop.shell.yarn;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.minihadoop.common.logging.PlainText;
import org.minihadoop.shell.command.Output;

/** A report in Hadoop's layout, which scripts parse: a title, and a tab, label, colon and value on each line. */
final class Fields {
    private final String title;
    private final List<String> lines = new ArrayList<>();

    Fields(String title) {
        this.title = title;
    }

    Fields add(String label, Object value) {
        lines.add("\t" + label + " : " + PlainText.escape(value.toString()));
        return this;
    }

    void print(Output out) {
        out.line(title);
        lines.forEach(out::line);
    }

    /** One line of a list, whose cells may be users' text. */
    static String row(String format, Object... cells) {
        return format.formatted(
                Stream.of(cells).map(cell -> PlainText.escape(cell.toString())).toArray());
    }
}
