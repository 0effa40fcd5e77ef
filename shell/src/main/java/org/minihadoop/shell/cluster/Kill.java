package org.minihadoop.shell.cluster;

import java.io.IOException;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;

final class Kill implements Command {
    @Override
    public Syntax syntax() {
        return ClusterProgram.syntax("kill", "End one daemon, such as datanode-2, with SIGKILL.")
                .operands("NAME", 1, 1);
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        ClusterDirectory directory = ClusterDirectory.existing(ClusterProgram.directory(arguments, session));
        Member member = new LocalCluster(directory, directory.settings(), session).member(arguments.operand(0));
        if (!directory.daemon(member).kill()) {
            throw new BadInputException(
                    member.name() + " is not running. 'cluster restart " + member.name() + "' starts it.");
        }
        session.out().line("Killed " + member.name());
        return 0;
    }
}
