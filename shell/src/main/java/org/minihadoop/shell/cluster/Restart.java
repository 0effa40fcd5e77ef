package org.minihadoop.shell.cluster;

import java.io.Closeable;
import java.io.IOException;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;

final class Restart implements Command {
    @Override
    public Syntax syntax() {
        return ClusterProgram.syntax("restart", "Stop one daemon if it runs, and start it on the same ports and data.")
                .operands("NAME", 1, 1);
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        ClusterDirectory directory = ClusterDirectory.existing(ClusterProgram.directory(arguments, session));
        Closeable lock = directory.lock();
        try (lock) {
            LocalCluster cluster = new LocalCluster(directory, directory.settings(), session);
            Member member = cluster.member(arguments.operand(0));
            cluster.restart(member);
            session.out().line("Started " + member.name());
        }
        return 0;
    }
}
