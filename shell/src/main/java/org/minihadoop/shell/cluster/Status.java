package org.minihadoop.shell.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.Table;
import org.minihadoop.shell.daemon.BackgroundDaemon;

final class Status implements Command {
    @Override
    public Syntax syntax() {
        return ClusterProgram.syntax("status", "List the daemons. Exits with 0 if all of them run, and with 1 if not.");
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        ClusterDirectory directory = ClusterDirectory.existing(ClusterProgram.directory(arguments, session));
        Settings settings = directory.settings();
        Table table = new Table();
        table.row("NAME", "STATE", "PID", "ADDRESS");
        boolean allRun = true;
        for (Member member : Member.all(ClusterPlan.nodeCount(settings))) {
            BackgroundDaemon daemon = directory.daemon(member);
            Optional<ProcessHandle> process = daemon.process();
            if (process.isPresent()) {
                table.row(
                        member.name(),
                        "running",
                        Long.toString(process.get().pid()),
                        member.address(settings).orElse("-"));
            } else {
                boolean died = Files.exists(daemon.pidFile());
                table.row(member.name(), died ? "died" : "stopped", "-", died ? "see " + daemon.log() : "-");
                allRun = false;
            }
        }
        table.print(session.out());
        return allRun ? 0 : 1;
    }
}
