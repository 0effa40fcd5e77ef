package org.minihadoop.acceptance.bench;

import java.util.ArrayList;
import java.util.List;

/** Every row of the benchmark, in the order in which they run. */
final class Rows {
    private Rows() {}

    static List<Row> all() {
        List<Row> rows = new ArrayList<>();
        rows.add(new StartRow());
        rows.add(new IdleRow());

        // The shell.
        rows.add(new ListRow());
        rows.add(new PutRow());
        rows.add(new CatRow());
        rows.add(new PutSmallRow());
        rows.add(new TreeRow());

        // The stock Java client.

        // YARN.
        rows.add(new ContainersRow());
        rows.add(new SchedulerRow());

        // MapReduce.
        rows.add(WordCountRow.ofOneLine());
        rows.add(WordCountRow.ofAGigabyte());
        rows.add(new TeraSortRow());
        return rows;
    }
}
