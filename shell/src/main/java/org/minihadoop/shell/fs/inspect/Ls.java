package org.minihadoop.shell.fs.inspect;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.JsonLines;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;

public final class Ls implements FileCommand {
    /** Hadoop fits the columns of a recursive listing to this many entries at a time. */
    private static final int ENTRIES_PER_FIT = 100;

    @Override
    public Syntax syntax() {
        return Syntax.of("-ls", """
                        List files, and the entries of directories.
                        The columns are mode, replicas, owner, group, size, date, time and path.""")
                .flag("-C", "Print only the paths.")
                .flag("-d", "List a directory itself, not its entries.")
                .flag("-h", "Print sizes such as 1.5 M.")
                .flag("-q", "Print ? for each unprintable character.")
                .flag("-R", "List whole trees. These are always in order of name.")
                .flag("-t", "Newest first.")
                .flag("-S", "Largest first.")
                .flag("-r", "Reverse the order.")
                .flag("-u", "Show and sort by the time of access, not of change.")
                .flag(JsonLines.OPTION, "Print one JSON object for each entry.")
                .operands("[PATH...]", 0, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        Listing listing = new Listing(arguments, run.out());
        run.forMatches(arguments.operandsOr("."), item -> {
            if (!item.status().isDirectory() || arguments.has("-d")) {
                listing.fit(List.of(item));
                listing.print(item);
            } else if (arguments.has("-R")) {
                listTree(item, listing, run);
            } else {
                List<Item> entries = item.sortedChildren();
                Comparator<Item> order = order(arguments, listing);
                entries.sort(arguments.has("-r") ? order.reversed() : order);
                listing.announce(entries.size());
                listing.fit(entries);
                run.forEach(entries, listing::print);
            }
        });
    }

    private static void listTree(Item directory, Listing listing, FileRun run) throws IOException {
        List<Item> entries = directory.children();
        for (int start = 0; start < entries.size(); start += ENTRIES_PER_FIT) {
            List<Item> some = entries.subList(start, Math.min(entries.size(), start + ENTRIES_PER_FIT));
            listing.fit(some);
            run.forEach(some, entry -> {
                listing.print(entry);
                if (entry.isDirectory()) {
                    listTree(entry, listing, run);
                }
            });
        }
    }

    private static Comparator<Item> order(Arguments arguments, Listing listing) {
        if (arguments.has("-t")) {
            return Comparator.comparingLong(item -> -listing.timeOf(item.found().orElseThrow()));
        }
        return arguments.has("-S")
                ? Comparator.comparingLong(item -> -item.found().orElseThrow().length())
                : Item::compare;
    }
}
