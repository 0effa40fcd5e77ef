package org.minihadoop.mapreduce.engine.fetch;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.control.Assignment;
import org.minihadoop.mapreduce.engine.control.MapOutputSite;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.merge.SegmentSink;
import org.minihadoop.mapreduce.engine.segment.BadSegmentException;
import org.minihadoop.mapreduce.engine.segment.Run;
import org.minihadoop.yarn.shuffle.MapOutputFiles;
import org.minihadoop.yarn.shuffle.MapOutputIndex;
import org.minihadoop.yarn.shuffle.SegmentHeader;
import org.minihadoop.yarn.shuffle.ShuffleRequest;
import org.minihadoop.yarn.shuffle.ShuffleSecret;

/** Fetches map output for one worker's reduces, and keeps its connections from each to the next. */
public final class Fetcher {
    /** The first try may meet a connection that the service has closed meanwhile. */
    private static final int TRIES = 3;

    private static final int MOST_KEPT_CONNECTIONS = 64;

    private final Map<String, ShuffleConnection> kept = new HashMap<>();
    private final OwnNode ownNode;
    private final Supplier<ShuffleSecret> secret;
    private final Duration timeout;

    /** The secret is asked for only if some output is on another node. */
    public Fetcher(OwnNode ownNode, Supplier<ShuffleSecret> secret, Settings settings) {
        this.ownNode = ownNode;
        this.secret = secret;
        this.timeout = settings.positiveDuration(
                "mapreduce.reduce.shuffle.read.timeout", MILLISECONDS, Duration.ofSeconds(15));
    }

    /** @throws BadSegmentException if some map's output cannot be had */
    public void fetch(Assignment reduce, SegmentSink sink) throws IOException {
        int partition = reduce.attempt().task().index();
        List<MapOutputSite> sites = new ArrayList<>(reduce.mapOutputs());
        // Otherwise every reduce would call on the same node at the same time.
        Collections.rotate(sites, partition);
        for (MapOutputSite site : sites) {
            if (site.node().equals(ownNode.id())) {
                for (TaskAttemptId map : site.maps()) {
                    takeInPlace(map, partition, sink);
                }
            } else {
                download(site, partition, sink);
            }
        }
    }

    private void takeInPlace(TaskAttemptId map, int partition, SegmentSink sink) throws IOException {
        MapOutputFiles files = ownNode.find(map);
        MapOutputIndex.Segment segment;
        try {
            segment = MapOutputIndex.read(files.index()).segments().get(partition);
        } catch (IOException e) {
            throw new BadSegmentException(map.task().index(), e);
        }
        sink.acceptInPlace(map.task().index(), files.data(), segment.offset(), segment.storedLength());
    }

    private void download(MapOutputSite site, int partition, SegmentSink sink) throws IOException {
        Map<String, TaskAttemptId> missing = new LinkedHashMap<>();
        for (TaskAttemptId map : site.maps()) {
            missing.put(map.toString(), map);
        }
        for (int failures = 0; !missing.isEmpty(); ) {
            try {
                downloadSome(site, partition, missing, sink);
            } catch (BadSegmentException failure) {
                if (++failures >= TRIES || failure.getCause() instanceof SocketTimeoutException) {
                    throw failure;
                }
            }
        }
    }

    /** One request. Any failure but the sink's own is a {@link BadSegmentException}. */
    private void downloadSome(MapOutputSite site, int partition, Map<String, TaskAttemptId> missing, SegmentSink sink)
            throws IOException {
        List<String> wanted =
                missing.keySet().stream().limit(ShuffleRequest.MOST_MAPS).toList();
        TaskAttemptId first = missing.values().iterator().next();
        String address = site.node().host() + ":" + site.shufflePort();
        ShuffleConnection connection = kept.remove(address);
        boolean isInSink = false;
        try {
            connection = connection == null ? connect(site) : connection;
            DataInputStream body =
                    connection.send(new ShuffleRequest(first.task().job().application(), partition, wanted));
            for (int count = 0; count < wanted.size(); count++) {
                SegmentHeader header = SegmentHeader.readFrom(body);
                TaskAttemptId map = missing.get(header.mapAttempt());
                if (map == null || header.partition() != partition || header.storedLength() < 0) {
                    throw new IOException("it sent a segment that was not asked for");
                }
                if (sink.prefersToStream(header.storedLength())) {
                    sink.acceptStream(map.task().index(), stream(site, map, header), header.storedLength());
                    missing.remove(header.mapAttempt());
                    // Only hanging up declines the bytes that follow.
                    return;
                }
                isInSink = true;
                sink.accept(map.task().index(), body, header.storedLength());
                isInSink = false;
                missing.remove(header.mapAttempt());
            }
            if (connection.isKeptAlive() && kept.size() < MOST_KEPT_CONNECTIONS) {
                kept.put(address, connection);
            }
        } catch (IOException failure) {
            throw isInSink
                    ? failure
                    : new BadSegmentException(
                            missing.values().iterator().next().task().index(), failure);
        } finally {
            if (connection != null && !kept.containsKey(address)) {
                connection.close();
            }
        }
    }

    private Run stream(MapOutputSite site, TaskAttemptId map, SegmentHeader header) {
        ShuffleRequest request =
                new ShuffleRequest(map.task().job().application(), header.partition(), List.of(header.mapAttempt()));
        return Run.onAnotherNode(
                map.task().index(),
                new RemoteSegment(() -> connect(site), request, header),
                header.storedLength(),
                header.rawLength());
    }

    private ShuffleConnection connect(MapOutputSite site) throws IOException {
        return new ShuffleConnection(
                new InetSocketAddress(site.node().host(), site.shufflePort()), secret.get(), timeout);
    }
}
