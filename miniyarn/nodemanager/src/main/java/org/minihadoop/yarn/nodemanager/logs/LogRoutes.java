package org.minihadoop.yarn.nodemanager.logs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.http.Request;
import org.minihadoop.common.http.Response;
import org.minihadoop.common.http.Route;
import org.minihadoop.common.logging.PlainText;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.yarn.logs.LogBundle;
import org.minihadoop.yarn.logs.LogPlaces;
import org.minihadoop.yarn.nodemanager.containers.ContainerManager;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ContainerId;

/** Serves this node's logs to users who may run jobs. */
public final class LogRoutes {
    /** Followed by {@code CONTAINER/USER}, and perhaps {@code /FILE}: the address that reports give for a browser. */
    private static final String TEXT_ROUTE = "/node/containerlogs/";

    /** Nothing tells us when a file grows. A container's end does not wait for this. */
    private static final long BETWEEN_LOOKS_MILLIS = 50;

    /** A slow reader keeps a removed log on the disk for as long as it takes over one piece. */
    private static final long LARGEST_PIECE_BYTES = 4 << 20;

    private final LocalLogs logs;
    private final ContainerManager containers;

    public LogRoutes(LocalLogs logs, ContainerManager containers) {
        this.logs = logs;
        this.containers = containers;
    }

    public List<Route> routes() {
        return List.of(
                Route.forUsers("GET", LogPlaces.APPLICATION_ROUTE, TokenKind.YARN_USER, this::applicationBundle),
                Route.forUsers("GET", LogPlaces.OUTPUT_ROUTE, TokenKind.YARN_USER, this::output),
                Route.forUsers("GET", TEXT_ROUTE, TokenKind.YARN_USER, this::text));
    }

    private Response applicationBundle(Request request) throws IOException {
        ApplicationId application = ApplicationId.parse(request.path().substring(LogPlaces.APPLICATION_ROUTE.length()));
        List<LogFile> files = requireSome(logs.of(application), application);
        return reading(application, out -> LogFile.bundle(files, out));
    }

    private Response text(Request request) throws IOException {
        String[] names = request.path().substring(TEXT_ROUTE.length()).split("/", 3);
        ContainerId container = ContainerId.parse(names[0]);
        String wanted = names.length < 3 ? "" : names[2];
        List<LogFile> files = requireSome(
                logs.of(container).stream()
                        .filter(file ->
                                wanted.isEmpty() || file.header().fileName().equals(wanted))
                        .toList(),
                container.application());
        return reading(container.application(), out -> {
                    for (LogFile file : files) {
                        if (wanted.isEmpty()) {
                            out.write(
                                    ("\n==> " + PlainText.escape(file.header().fileName()) + " <==\n").getBytes(UTF_8));
                        }
                        Files.copy(file.path(), out);
                    }
                })
                .asText();
    }

    private Response output(Request request) {
        ContainerId id = ContainerId.parse(request.path().substring(LogPlaces.OUTPUT_ROUTE.length()));
        CountDownLatch end = new CountDownLatch(1);
        containers.find(id).ifPresentOrElse(container -> container.ended().thenRun(end::countDown), end::countDown);
        return reading(id.application(), out -> follow(id, end, out));
    }

    private void follow(ContainerId id, CountDownLatch end, OutputStream out) throws IOException {
        LogBundle.Writer bundle = new LogBundle.Writer(out);
        Map<String, Long> sent = new HashMap<>(Map.of(LogPlaces.OUTPUT_FILE, 0L, LogPlaces.ERROR_FILE, 0L));
        for (boolean hasEnded = false; !hasEnded; ) {
            hasEnded = awaitBriefly(end);
            boolean isBehind;
            do {
                isBehind = sendPieces(id, sent, bundle);
                out.flush();
            } while (isBehind);
        }
        bundle.finish();
    }

    /** Sends the next piece of each log that has one, and returns whether any has more. */
    private boolean sendPieces(ContainerId id, Map<String, Long> sent, LogBundle.Writer bundle) throws IOException {
        boolean hasMore = false;
        for (LogFile file : logs.of(id)) {
            long length = file.header().length();
            Long offset = sent.get(file.header().fileName());
            if (offset != null && offset != length) {
                // A log that has shrunk was started afresh.
                long from = offset < length ? offset : 0;
                long to = Math.min(length, from + LARGEST_PIECE_BYTES);
                file.addTo(bundle, from, to);
                sent.put(file.header().fileName(), to);
                hasMore |= to < length;
            }
        }
        return hasMore;
    }

    private Response reading(ApplicationId application, Response.Body body) {
        return Response.stream(out -> logs.whileReading(application, body, out));
    }

    private static boolean awaitBriefly(CountDownLatch end) throws InterruptedIOException {
        try {
            return end.await(BETWEEN_LOOKS_MILLIS, MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while following a log");
        }
    }

    private static List<LogFile> requireSome(List<LogFile> files, ApplicationId application) throws ClusterException {
        if (files.isEmpty()) {
            throw new ClusterException(
                    ErrorCode.FILE_NOT_FOUND,
                    "No such log is on this node. Run 'yarn logs -applicationId " + application + "'.");
        }
        return files;
    }
}
