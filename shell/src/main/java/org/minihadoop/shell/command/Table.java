package org.minihadoop.shell.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Rows whose columns line up, two spaces apart. */
public final class Table {
    private final List<String[]> rows = new ArrayList<>();
    private final Set<Integer> rightAligned;
    private boolean hasHeader;

    public Table(Integer... rightAlignedColumns) {
        rightAligned = Set.of(rightAlignedColumns);
    }

    public void row(String... cells) {
        rows.add(cells);
    }

    /** The first row, which is printed only if another follows. */
    public void header(String... cells) {
        row(cells);
        hasHeader = true;
    }

    public void print(Output out) {
        if (rows.size() == (hasHeader ? 1 : 0)) {
            return;
        }
        int[] widths = new int[rows.get(0).length];
        for (String[] row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], row[column].length());
            }
        }
        for (String[] row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int column = 0; column < widths.length; column++) {
                if (rightAligned.contains(column)) {
                    line.add(alignRight(row[column], widths[column]));
                } else {
                    line.add(column == widths.length - 1 ? row[column] : alignLeft(row[column], widths[column]));
                }
            }
            out.line(line.toString());
        }
    }

    public static String alignRight(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    public static String alignLeft(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }
}
