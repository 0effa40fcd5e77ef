package org.minihadoop.shell.hadoop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.logging.PlainText;
import org.minihadoop.common.settings.SiteFile;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;

public final class ConftestCommand implements Command {
    @Override
    public Syntax syntax() {
        return Syntax.of("conftest", "Check settings files for bad XML, repeated or misspelt keys, and bad values.")
                .option("-conffile", "PATH", "A file or directory to check, not the usual one. May be repeated.");
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        KnownSettings known = KnownSettings.load();
        boolean allValid = true;
        for (Path file : files(arguments, session)) {
            List<String> problems = problemsIn(file, known);
            session.out().line(file + (problems.isEmpty() ? ": valid" : ":"));
            problems.forEach(problem -> session.out().line("\t" + PlainText.escape(problem)));
            allValid &= problems.isEmpty();
        }
        session.out().line(allValid ? "OK" : "Invalid file exists");
        return allValid ? 0 : 1;
    }

    private static List<Path> files(Arguments arguments, Session session) throws IOException {
        List<Path> named = arguments.values("-conffile").stream().map(Path::of).toList();
        List<Path> files = new ArrayList<>();
        for (Path path : named.isEmpty() ? List.of(session.confDirectory()) : named) {
            files.addAll(Files.isDirectory(path) ? KnownSettings.xmlFilesIn(path) : List.of(path));
        }
        return files;
    }

    private static List<String> problemsIn(Path file, KnownSettings known) throws IOException {
        List<SiteFile.Property> properties;
        try {
            properties = SiteFile.read(file);
        } catch (BadInputException e) {
            return List.of(e.getMessage().replace(file + ", line", "Line"));
        }
        List<String> problems = new ArrayList<>();
        Map<String, Integer> firstLines = new HashMap<>();
        for (SiteFile.Property property : properties) {
            String where = "Line " + property.line() + ": ";
            Integer first = firstLines.putIfAbsent(property.key(), property.line());
            if (first != null) {
                problems.add(where + property.key() + " is a duplicate; it is also set on line " + first);
            }
            known.problemWith(property.key(), property.value()).ifPresent(problem -> problems.add(where + problem));
        }
        return problems;
    }
}
