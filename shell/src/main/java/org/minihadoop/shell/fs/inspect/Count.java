package org.minihadoop.shell.fs.inspect;

import java.io.IOException;
import org.minihadoop.dfs.protocol.ContentSummary;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Sizes;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

public final class Count implements FileCommand {
    private static final String QUOTA_COLUMNS = "%12s %15s %15s %15s ";
    private static final String COUNT_COLUMNS = "%12s %12s %18s ";

    @Override
    public Syntax syntax() {
        return Syntax.of("-count", "Count the directories, files and bytes under each path.")
                .flag("-q", "Print the quotas, and what is left of them, first.")
                .flag("-u", "Print only the quotas and what is left of them.")
                .flag("-h", "Print numbers such as 1.5 M.")
                .flag("-v", "Print a header.")
                .flag("-x", "Leave out snapshots, of which MiniHadoop has none.")
                .operands("PATH...", 1, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        boolean showsQuotas = arguments.has("-q") || arguments.has("-u");
        boolean showsCounts = !arguments.has("-u");
        boolean forPeople = arguments.has("-h");
        if (showsQuotas && arguments.has("-x")) {
            run.out().line("q or u option is given, the -x option is ignored.");
        }
        if (arguments.has("-v")) {
            run.out()
                    .line((showsQuotas
                                    ? QUOTA_COLUMNS.formatted("QUOTA", "REM_QUOTA", "SPACE_QUOTA", "REM_SPACE_QUOTA")
                                    : "")
                            + (showsCounts ? COUNT_COLUMNS.formatted("DIR_COUNT", "FILE_COUNT", "CONTENT_SIZE") : "")
                            + "PATHNAME");
        }
        run.forTrees(arguments.operands(), false, item -> {
            ContentSummary summary = item.files().contentSummary(item.path());
            run.out()
                    .line((showsQuotas ? quotas(summary, forPeople) : "")
                            + (showsCounts ? counts(summary, forPeople) : "")
                            + item.shown());
        });
    }

    private static String counts(ContentSummary summary, boolean forPeople) {
        return COUNT_COLUMNS.formatted(
                Sizes.format(summary.directoryCount(), forPeople),
                Sizes.format(summary.fileCount(), forPeople),
                Sizes.format(summary.length(), forPeople));
    }

    private static String quotas(ContentSummary summary, boolean forPeople) {
        long names = summary.quota().names();
        long bytes = summary.quota().bytes();
        return QUOTA_COLUMNS.formatted(
                names > 0 ? Sizes.format(names, forPeople) : "none",
                names > 0 ? Sizes.format(names - summary.fileCount() - summary.directoryCount(), forPeople) : "inf",
                bytes >= 0 ? Sizes.format(bytes, forPeople) : "none",
                bytes >= 0 ? Sizes.format(bytes - summary.spaceConsumed(), forPeople) : "inf");
    }
}
