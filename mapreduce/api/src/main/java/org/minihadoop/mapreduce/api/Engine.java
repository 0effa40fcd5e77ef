package org.minihadoop.mapreduce.api;

import java.io.IOException;
import java.util.Optional;
import java.util.ServiceLoader;

/** What runs jobs, and what a job's {@code main} method asks for settings and files. */
public interface Engine {
    /** The engine on the class path, which {@code hadoop jar} has configured. */
    static Engine current() {
        return ServiceLoader.load(Engine.class, Engine.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new JobException("No MapReduce engine was found. Start the job with 'hadoop jar',"
                        + " or put mapreduce-engine on the class path."));
    }

    /** @throws IOException if the job is refused, fails or is killed */
    JobResult run(JobPlan plan) throws IOException;

    /** A setting from the configuration files or a {@code -D} option. */
    Optional<String> setting(String key);

    JobFiles files();
}
