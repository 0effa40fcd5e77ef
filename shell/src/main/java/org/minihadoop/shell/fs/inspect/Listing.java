package org.minihadoop.shell.fs.inspect;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.JsonLines;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Sizes;
import org.minihadoop.shell.command.Table;
import org.minihadoop.shell.fs.operand.Item;

/** The lines of {@code -ls}. As in Hadoop, a column that has been widened stays wide. */
final class Listing {
    private final Arguments arguments;
    private final Output out;
    private final TimeZone zone = TimeZone.getDefault();
    private final @Nullable JsonLines json;
    private int replicationWidth = 3;
    private int ownerWidth;
    private int groupWidth;
    private int lengthWidth = 10;

    Listing(Arguments arguments, Output out) {
        this.arguments = arguments;
        this.out = out;
        json = arguments.has(JsonLines.OPTION) ? new JsonLines(out) : null;
    }

    long timeOf(FileStatus status) {
        return arguments.has("-u") ? status.accessedMillis() : status.modifiedMillis();
    }

    void announce(int count) {
        if (count > 0 && json == null && !arguments.has("-C")) {
            out.line("Found " + count + " items");
        }
    }

    void fit(List<Item> items) throws IOException {
        for (Item item : items) {
            FileStatus status = item.status();
            replicationWidth = Math.max(
                    replicationWidth, Integer.toString(status.replication()).length());
            ownerWidth = Math.max(ownerWidth, status.owner().length());
            groupWidth = Math.max(groupWidth, status.group().length());
            lengthWidth = Math.max(lengthWidth, Long.toString(status.length()).length());
        }
    }

    void print(Item item) throws IOException {
        FileStatus status = item.status();
        if (json != null) {
            json.print(fields(item.shown(), status));
            return;
        }
        String name = arguments.has("-q") ? item.shown().replaceAll("\\p{C}", "?") : item.shown();
        out.line(arguments.has("-C") ? name : details(status) + " " + name);
    }

    private String details(FileStatus status) {
        return (status.isDirectory() ? "d" : "-") + status.mode()
                + " "
                + Table.alignRight(status.isFile() ? Integer.toString(status.replication()) : "-", replicationWidth)
                + " " + Table.alignLeft(status.owner(), ownerWidth)
                + " " + Table.alignLeft(status.group(), groupWidth)
                + " " + Table.alignRight(Sizes.format(status.length(), arguments.has("-h")), lengthWidth)
                + " " + Timestamps.localMinutes(timeOf(status), zone);
    }

    /** Under WebHDFS's names. */
    private static Map<String, Object> fields(String path, FileStatus status) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("path", path);
        fields.put("type", status.isDirectory() ? "DIRECTORY" : "FILE");
        fields.put("length", status.length());
        fields.put("permission", Integer.toOctalString(status.mode().bits()));
        fields.put("owner", status.owner());
        fields.put("group", status.group());
        fields.put("replication", status.replication());
        fields.put("blockSize", status.blockSize());
        fields.put("modificationTime", status.modifiedMillis());
        fields.put("accessTime", status.accessedMillis());
        return fields;
    }
}
