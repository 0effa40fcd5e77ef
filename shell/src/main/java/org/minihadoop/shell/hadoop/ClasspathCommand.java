package org.minihadoop.shell.hadoop;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.Installation;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;

public final class ClasspathCommand implements Command {
    @Override
    public Syntax syntax() {
        return Syntax.of("classpath", "Print the class path with which to compile and run a job.")
                .flag("--glob", "Name every jar, with no wildcard.")
                .option("--jar", "FILE", "Write it into the manifest of a new jar instead.");
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        List<String> entries = new ArrayList<>(List.of(session.confDirectory().toString()));
        if (arguments.has("--glob") || arguments.has("--jar")) {
            FileTrees.children(Installation.lib()).forEach(jar -> entries.add(jar.toString()));
        } else {
            entries.add(Installation.lib() + "/*");
        }
        session.variable("HADOOP_CLASSPATH")
                .ifPresent(extra -> entries.addAll(List.of(extra.split(File.pathSeparator))));

        Optional<String> jar = arguments.value("--jar");
        if (jar.isPresent()) {
            writeJar(Path.of(jar.get()), entries);
        } else {
            session.out().line(String.join(File.pathSeparator, entries));
        }
        return 0;
    }

    private static void writeJar(Path jar, List<String> entries) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        entries.stream()
                                .map(entry -> Path.of(entry).toUri().toASCIIString())
                                .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    }
}
