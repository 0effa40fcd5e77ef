package org.minihadoop.shell.fsck;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.shell.command.JsonLines;
import org.minihadoop.shell.fsck.FileHealth.BlockHealth;
import org.minihadoop.shell.fsck.FileHealth.State;
import org.minihadoop.shell.fsck.Tally.Count;

/** A line for each file that is not healthy, or for every file if asked, and then one of totals. */
record JsonReport(JsonLines out, Detail detail) implements Report {
    private static final Pattern WORD_START = Pattern.compile("_(.)");

    @Override
    public void file(FileHealth file) throws IOException {
        if (detail.includes(Detail.FILES)
                || file.blocksThatAre(State.HEALTHY).size() < file.blocks().size()) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("path", file.status().path().toString());
            fields.put("length", file.status().length());
            fields.put("replication", file.status().replication());
            fields.put("open", file.isOpen());
            fields.put(
                    "blocks", file.blocks().stream().map(JsonReport::describe).toList());
            out.print(fields);
        }
    }

    @Override
    public int end(FsPath root, Tally tally) throws IOException {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("path", root.toString());
        fields.put("status", tally.verdict());
        for (Count count : Count.values()) {
            String name = WORD_START
                    .matcher(count.name().toLowerCase(Locale.ROOT))
                    .replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT));
            fields.put(name, tally.get(count));
        }
        out.print(fields);
        return tally.isHealthy() ? 0 : 1;
    }

    private static Map<String, Object> describe(BlockHealth block) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", block.located().block().toString());
        fields.put("length", block.length());
        fields.put("state", block.state().name());
        fields.put(
                "replicas",
                block.located().replicas().stream()
                        .map(replica -> replica.rack() + "/" + replica.node().name())
                        .toList());
        return fields;
    }
}
