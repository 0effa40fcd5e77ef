package org.minihadoop.shell.mapred;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.mapreduce.engine.driver.Driver;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.Dispatcher;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.GenericOptions;
import org.minihadoop.shell.command.Installation;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;

/** {@code hadoop jar}, which is also {@code yarn jar}. */
public final class JarCommand implements Command {
    private static final String LIBRARIES_KEY = "tmpjars";

    @Override
    public Syntax syntax() {
        return Syntax.of("jar", """
                        Run a job from a jar.
                        CLASS is left out if the jar's manifest names its main class.""")
                .style(Syntax.Style.VERBATIM)
                .operands("JAR [CLASS] [-D KEY=VALUE]... [ARGUMENT...]", 1, Syntax.MANY);
    }

    @Override
    public Optional<ExitCodes> exitCodes() {
        return Optional.of(ExitCodes.FILE_COMMANDS);
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        Path jar = Path.of(arguments.operand(0));

        // Tutorials give the path of Hadoop's own jar, which need not exist here.
        if (arguments.operand(0).matches("(.*/)?hadoop-streaming[^/]*\\.jar")) {
            return Dispatcher.run(new StreamingCommand(), arguments.operandsFrom(1), session);
        }
        Optional<String> ofManifest = Driver.mainClassOf(jar);
        if (ofManifest.isEmpty() && arguments.operands().size() < 2) {
            throw new UsageException("The manifest of " + jar + " names no main class, so give one after the jar");
        }
        String mainClass = ofManifest.orElseGet(() -> arguments.operand(1));
        GenericOptions generic = GenericOptions.take(session, arguments.operandsFrom(ofManifest.isPresent() ? 1 : 2));
        Driver.runJar(withUserClassPath(generic.session()), jar, mainClass, generic.remaining());
        return 0;
    }

    /** The jars of {@code HADOOP_CLASSPATH} count as {@code -libjars}, since they cannot join our own class path. */
    private static Settings withUserClassPath(Session session) throws IOException {
        Settings settings = session.loadSettings();
        Set<String> jars = new LinkedHashSet<>(settings.list(LIBRARIES_KEY, ""));
        for (String entry : session.variable("HADOOP_CLASSPATH").orElse("").split(File.pathSeparator, -1)) {
            Path path = Path.of(entry).toAbsolutePath();
            for (Path file : path.endsWith("*") ? FileTrees.children(FileTrees.parentOf(path)) : List.of(path)) {
                // Scripts often add the output of 'hadoop classpath'.
                if (file.toString().endsWith(".jar")
                        && Files.isRegularFile(file)
                        && !file.startsWith(Installation.lib())) {
                    jars.add(file.toString());
                }
            }
        }
        return jars.isEmpty() ? settings : settings.with(LIBRARIES_KEY, String.join(",", jars));
    }
}
