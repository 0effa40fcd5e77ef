package org.minihadoop.testkit.jobs;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;

/** Lets a test stop a task in mid-run: the first to reach the wire leaves its process id in a file, and hangs. */
record Tripwire(String file) implements java.io.Serializable {
    static Tripwire in(Path directory) {
        return new Tripwire(directory.resolve("tripwire").toString());
    }

    /** True for the first caller alone, in whichever process. */
    boolean trip() throws IOException {
        try {
            Files.createSymbolicLink(
                    Path.of(file), Path.of(Long.toString(ProcessHandle.current().pid())));
            return true;
        } catch (java.nio.file.FileAlreadyExistsException e) {
            return false;
        }
    }

    void hangIfFirst() throws IOException {
        if (trip()) {
            new Semaphore(0).acquireUninterruptibly();
        }
    }

    ProcessHandle awaitCaught() throws IOException {
        await().atMost(Duration.ofSeconds(30)).until(() -> Files.isSymbolicLink(Path.of(file)));
        long pid = Long.parseLong(Files.readSymbolicLink(Path.of(file)).toString());
        return ProcessHandle.of(pid).orElseThrow();
    }
}
