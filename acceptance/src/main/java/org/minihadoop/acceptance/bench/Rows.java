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

        // HTTP.
        rows.add(new WebHdfsRow());

        // The stock Java client.
        rows.add(new StockClientRow("stat", 16, new NamespaceWorkloads.Stat()));
        rows.add(new StockClientRow("mkdir", 16, new NamespaceWorkloads.Mkdir()));
        rows.add(new StockClientRow("list", 1, new NamespaceWorkloads.Listing()));
        rows.add(new StockClientRow("create", 16, new BlockWorkloads.Create()));
        rows.add(new StockClientRow("write", 1, new BlockWorkloads.Write()));
        rows.add(new StockClientRow("read", 1, new BlockWorkloads.Read()));
        rows.add(new StockClientRow("pread", 8, new BlockWorkloads.PositionalRead()));
        rows.add(new StockClientRow("hsync", 1, new BlockWorkloads.Sync()));

        // YARN.
        rows.add(new ContainersRow());
        rows.add(new SchedulerRow());

        // MapReduce.
        rows.add(WordCountRow.ofOneLine());
        rows.add(WordCountRow.ofAGigabyte());
        rows.add(new TeraSortRow());
        rows.add(new StreamingRow());
        rows.add(new JoinRow());
        rows.add(new SmallFilesJobRow());
        return rows;
    }
}
