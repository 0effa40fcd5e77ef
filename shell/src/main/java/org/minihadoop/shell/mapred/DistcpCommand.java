package org.minihadoop.shell.mapred;

import java.io.IOException;
import java.util.Optional;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.copying.CopyJob;
import org.minihadoop.mapreduce.engine.copying.CopyOptions;
import org.minihadoop.mapreduce.engine.copying.CopyOptions.Existing;
import org.minihadoop.mapreduce.engine.copying.Preserved;
import org.minihadoop.mapreduce.engine.driver.JobEngine;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;

public final class DistcpCommand implements Command {
    private static final int DEFAULT_MAPS = 20;
    private static final int MOST_MAPS = 100_000;

    @Override
    public Syntax syntax() {
        return Syntax.of(
                        "distcp",
                        "Copy trees between clusters and file:// paths as a job, verifying each file's checksum.")
                .flag("-update", "Copy the contents of each source directory, skipping files that are already equal.")
                .flag("-overwrite", "Copy the contents of each source directory, replacing every file.")
                .flag(
                        "-delete",
                        "With either of those, remove from the target what the sources lack, bypassing the trash.")
                .flag("-p", "Keep replication, block size, user, group, permissions and times.")
                .option(
                        "--preserve",
                        "LETTERS",
                        "Keep only those of r, b, u, g, p, t and x (attributes). Also written -pLETTERS.")
                .attachedValue("-p", "--preserve")
                .option("-m", "N", "Use at most this many maps (" + DEFAULT_MAPS + ").")
                .operands("SOURCE... TARGET", 2, Syntax.MANY)
                .style(Syntax.Style.ANY_ORDER);
    }

    @Override
    public Optional<ExitCodes> exitCodes() {
        return Optional.of(ExitCodes.ADMIN_COMMANDS);
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        CopyOptions options = new CopyOptions(
                existing(arguments),
                arguments
                        .value("--preserve")
                        .map(Preserved::new)
                        .orElse(arguments.has("-p") ? Preserved.USUAL : Preserved.NOTHING));
        int maps = arguments.positiveInteger("-m", DEFAULT_MAPS, MOST_MAPS);
        Settings settings = session.loadSettings();
        try (JobEngine engine =
                new JobEngine(settings, session.identity(), session.console().err())) {
            CopyJob copy =
                    new CopyJob(engine.fileSystems(), arguments.operandsButLast(), arguments.lastOperand(), options);
            try {
                engine.run(settings, () -> copy.prepare(settings, maps));
            } finally {
                copy.removePartialCopies();
            }
            if (arguments.has("-delete")) {
                copy.removeExtras();
            }
            copy.finishDirectories();
        }
        return 0;
    }

    private static Existing existing(Arguments arguments) {
        if (arguments.has("-update") && arguments.has("-overwrite")) {
            throw new UsageException("Give -update or -overwrite, not both");
        }
        Existing existing = arguments.has("-update")
                ? Existing.UPDATE
                : arguments.has("-overwrite") ? Existing.OVERWRITE : Existing.KEEP;
        if (arguments.has("-delete") && existing == Existing.KEEP) {
            throw new UsageException("-delete needs -update or -overwrite");
        }
        return existing;
    }
}
