package org.minihadoop.shell.command;

import java.util.List;
import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Prints picocli's completion script, which serves bash and zsh, for each program. */
public record Completion(Supplier<List<Command>> programs) implements Command {
    @Override
    public Syntax syntax() {
        return Syntax.of("completion", """
                Print tab completion for bash and zsh.
                To use it, put this in ~/.bashrc or ~/.zshrc:  source <(hadoop completion)""");
    }

    @Override
    public int run(Arguments arguments, Session session) {
        for (Command program : programs.get()) {
            session.out().print(AutoComplete.bash(program.syntax().name(), new CommandLine(model(program))));
        }
        return 0;
    }

    private static CommandSpec model(Command command) {
        CommandSpec model = command.syntax().model();
        if (command instanceof CommandGroup group) {
            for (Command member : group.members().get()) {
                model.addSubcommand(member.syntax().name(), model(member));
            }
        }
        return model;
    }
}
