package org.minihadoop.shell.viewers;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.minihadoop.dfs.namenode.inspection.EditsInspection;
import org.minihadoop.dfs.namenode.inspection.ImageInspection;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.JsonLines;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;

public enum ViewerCommand implements Command {
    IMAGE(
            "oiv",
            "Print an fsimage as JSON, a line for each file and directory.",
            "An fsimage_ directory, as 'dfsadmin -fetchImage' gives."),
    EDITS("oev", "Print the edit log as JSON, a line for each edit.", "An edits_ file, or a directory of them.");

    private static final String STANDARD_OUTPUT = "-";

    private final String word;
    private final String summary;
    private final String input;

    ViewerCommand(String word, String summary, String input) {
        this.word = word;
        this.summary = summary;
        this.input = input;
    }

    @Override
    public Syntax syntax() {
        return Syntax.of(word, summary)
                .option("-i", "PATH", input)
                .option("-o", "FILE", "Where to write; standard output unless given.")
                .option("-p", "FORMAT", "Only JSON.");
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        Path source = Path.of(arguments.value("-i").orElseThrow(() -> new UsageException("Name the input with -i")));
        String format = arguments.value("-p").orElse("JSON");
        if (!format.equalsIgnoreCase("JSON")) {
            throw new UsageException("The format " + format + " is not supported, only JSON");
        }
        String target = arguments.value("-o").orElse(STANDARD_OUTPUT);
        if (target.equals(STANDARD_OUTPUT)) {
            print(source, session.out());
            return 0;
        }
        try (FileChannel file = FileChannel.open(Path.of(target), CREATE, WRITE, TRUNCATE_EXISTING)) {
            Output out = new Output(file);
            try {
                print(source, out);
            } finally {
                out.flush();
            }
        }
        return 0;
    }

    private void print(Path source, Output out) throws IOException {
        JsonLines json = new JsonLines(out);
        switch (this) {
            case IMAGE -> ImageInspection.run(source, json::print);
            case EDITS -> EditsInspection.run(source, json::print);
        }
    }
}
