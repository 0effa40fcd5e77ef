package org.minihadoop.mapreduce.engine.driver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.container.UserClassLoader;
import org.minihadoop.mapreduce.engine.submission.UserFiles;
import org.minihadoop.mapreduce.engine.worker.Diagnostics;

/** Runs the {@code main} method of a program that starts jobs. */
public final class Driver {
    /** The API finds its engine through a service loader, which can pass it nothing. */
    private static volatile @Nullable JobEngine engineOfMain;

    private Driver() {}

    /** The main class that a jar's manifest names, if any. */
    public static Optional<String> mainClassOf(Path jar) throws IOException {
        if (!Files.isRegularFile(jar)) {
            throw new BadInputException("JAR does not exist or is not a normal file: " + jar);
        }
        try (JarFile file = new JarFile(jar.toFile())) {
            Manifest manifest = file.getManifest();
            return Optional.ofNullable(manifest)
                    .map(found -> found.getMainAttributes().getValue("Main-Class"));
        } catch (java.util.zip.ZipException e) {
            throw new BadInputException(jar + " is not a jar: " + e.getMessage() + ".");
        }
    }

    /** The jar, and any in the setting {@code tmpjars}, go with every job that the program starts. */
    public static void runJar(Settings settings, Path jar, String mainClass, List<String> arguments)
            throws IOException {
        runBuiltIn(settings.with(UserFiles.JAR_KEY, jar.toAbsolutePath().toString()), mainClass, arguments);
    }

    /** For a program on MiniHadoop's own class path, such as an example. */
    public static void runBuiltIn(Settings settings, String mainClass, List<String> arguments) throws IOException {
        ClassLoader loader = UserClassLoader.over(UserFiles.from(settings).localJars(), Driver.class.getClassLoader());
        Method main = mainMethodOf(mainClass, loader);
        Thread thread = Thread.currentThread();
        ClassLoader ownLoader = thread.getContextClassLoader();
        JobEngine engine = new JobEngine(settings, Identity.current(), System.err);
        try (engine) {
            engineOfMain = engine;
            thread.setContextClassLoader(loader);
            main.invoke(null, (Object) arguments.toArray(new String[0]));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        } catch (InvocationTargetException e) {
            throw failureOf(Objects.requireNonNull(e.getCause()));
        } finally {
            thread.setContextClassLoader(ownLoader);
            engineOfMain = null;
        }
    }

    static Optional<JobEngine> engineOfMain() {
        return Optional.ofNullable(engineOfMain);
    }

    private static Method mainMethodOf(String className, ClassLoader loader) {
        try {
            Method main = Class.forName(className, false, loader).getMethod("main", String[].class);
            if (Modifier.isStatic(main.getModifiers())) {
                main.setAccessible(true);
                return main;
            }
        } catch (ClassNotFoundException e) {
            throw new BadInputException(
                    "The jar has no class " + className + ". Give the main class's full name, with its package.");
        } catch (LinkageError e) {
            throw new BadInputException("The class " + className + " cannot be loaded: " + e
                    + ". Add the libraries that it needs with -libjars.");
        } catch (NoSuchMethodException e) {
            // Refused below.
        }
        throw new BadInputException("The class " + className + " has no public static main(String[]) method.");
    }

    private static ClusterException failureOf(Throwable thrown) {
        Throwable cause = thrown instanceof UncheckedIOException unchecked ? unchecked.getCause() : thrown;
        return cause instanceof ClusterException known
                ? known
                : new ClusterException(ErrorCode.FAILED, Diagnostics.of(thrown), thrown);
    }
}
