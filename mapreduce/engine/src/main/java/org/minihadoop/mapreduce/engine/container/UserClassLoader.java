package org.minihadoop.mapreduce.engine.container;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.minihadoop.mapreduce.api.Job;

/** Loads a job's own jars. They see the JDK and the MapReduce API, and none of our libraries, so theirs cannot clash. */
public final class UserClassLoader extends URLClassLoader {
    private static final String API_PACKAGE = Job.class.getPackageName() + ".";

    static {
        registerAsParallelCapable();
    }

    private UserClassLoader(URL[] jars) {
        super(jars, ClassLoader.getPlatformClassLoader());
    }

    /** The classes of a job that has no jars, such as an example, come from {@code fallback}. */
    public static ClassLoader over(List<Path> jars, ClassLoader fallback) throws IOException {
        if (jars.isEmpty()) {
            return fallback;
        }
        URL[] urls = new URL[jars.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = jars.get(i).toUri().toURL();
        }
        return new UserClassLoader(urls);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith(API_PACKAGE)
                ? Job.class.getClassLoader().loadClass(name)
                : super.loadClass(name, resolve);
    }
}
