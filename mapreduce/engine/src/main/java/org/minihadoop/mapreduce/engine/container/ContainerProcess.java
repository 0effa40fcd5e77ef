package org.minihadoop.mapreduce.engine.container;

import java.io.IOException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** How a master's or worker's process ends: at once, whatever threads and shutdown hooks its tasks have left. */
public final class ContainerProcess {
    /** The whole life of the process. */
    @FunctionalInterface
    public interface Program {
        void run() throws IOException;
    }

    private ContainerProcess() {}

    public static void run(Program program) {
        try {
            program.run();
            exit(0);
        } catch (IOException | RuntimeException | Error failure) {
            die(failure);
        }
    }

    /** The end of standard error becomes the container's diagnostics. */
    public static void die(Throwable failure) {
        ClusterException described = ClusterException.from(failure);
        if (described.is(ErrorCode.INTERNAL)) {
            failure.printStackTrace(System.err);
        } else {
            System.err.println(described.getMessage());
        }
        exit(1);
    }

    public static void exit(int status) {
        System.out.flush();
        System.err.flush();
        Runtime.getRuntime().halt(status);
    }
}
