package org.minihadoop.shell.mapred;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.minihadoop.mapreduce.engine.driver.Driver;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.GenericOptions;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;

/** {@code hadoop jar}, which is also {@code yarn jar}. */
public final class JarCommand implements Command {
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

        Optional<String> ofManifest = Driver.mainClassOf(jar);
        if (ofManifest.isEmpty() && arguments.operands().size() < 2) {
            throw new UsageException("The manifest of " + jar + " names no main class, so give one after the jar");
        }
        String mainClass = ofManifest.orElseGet(() -> arguments.operand(1));
        GenericOptions generic = GenericOptions.take(session, arguments.operandsFrom(ofManifest.isPresent() ? 1 : 2));
        Driver.runJar(generic.session().loadSettings(), jar, mainClass, generic.remaining());
        return 0;
    }
}
