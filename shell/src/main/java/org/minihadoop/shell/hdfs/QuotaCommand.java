package org.minihadoop.shell.hdfs;

import java.io.IOException;
import org.minihadoop.common.settings.Units;
import org.minihadoop.dfs.protocol.Quota;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

/** Sets or clears one of a directory's two quotas. */
enum QuotaCommand implements FileCommand {
    SET_NAMES("-setQuota", "Limit how many files and directories each tree may hold, itself included."),
    CLEAR_NAMES("-clrQuota", "Remove that limit."),
    SET_SPACE("-setSpaceQuota", "Limit the bytes of each tree, replicas included, to a size such as 50g."),
    CLEAR_SPACE("-clrSpaceQuota", "Remove that limit.");

    private final String command;
    private final String summary;

    QuotaCommand(String command, String summary) {
        this.command = command;
        this.summary = summary;
    }

    @Override
    public Syntax syntax() {
        return Syntax.of(command, summary)
                .operands(sets() ? "QUOTA DIRECTORY..." : "DIRECTORY...", sets() ? 2 : 1, Syntax.MANY);
    }

    @Override
    public int failureCode() {
        return ExitCodes.ADMIN_COMMANDS.failure();
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        Quota quota = switch (this) {
            case SET_NAMES -> new Quota(amount(arguments.operand(0)), Quota.UNCHANGED);
            case CLEAR_NAMES -> new Quota(Quota.UNLIMITED, Quota.UNCHANGED);
            case SET_SPACE -> new Quota(Quota.UNCHANGED, amount(arguments.operand(0)));
            case CLEAR_SPACE -> new Quota(Quota.UNCHANGED, Quota.UNLIMITED);
        };
        run.forTrees(
                arguments.operandsFrom(sets() ? 1 : 0),
                false,
                item -> item.distributed().setQuota(item.path(), quota));
    }

    private boolean sets() {
        return this == SET_NAMES || this == SET_SPACE;
    }

    private static long amount(String text) {
        return Units.parseSize(text.strip())
                .orElseThrow(() -> new UsageException("\"" + text + "\" is not a valid value for a quota."));
    }
}
