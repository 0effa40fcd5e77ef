package org.minihadoop.yarn.nodemanager.shuffle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.http.Request;
import org.minihadoop.common.http.Response;
import org.minihadoop.common.http.Route;
import org.minihadoop.yarn.nodemanager.containers.ApplicationListener;
import org.minihadoop.yarn.nodemanager.disks.NodeDirectories;
import org.minihadoop.yarn.nodemanager.launch.ContainerRequest;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.shuffle.MapOutputFiles;
import org.minihadoop.yarn.shuffle.MapOutputIndex;
import org.minihadoop.yarn.shuffle.SegmentHeader;
import org.minihadoop.yarn.shuffle.ShuffleProtocol;
import org.minihadoop.yarn.shuffle.ShuffleRequest;
import org.minihadoop.yarn.shuffle.ShuffleSecret;

/** Serves map output to whoever proves to know the job's secret. The kernel sends the bytes straight from the files. */
public final class ShuffleService implements ApplicationListener {
    private record Job(ShuffleSecret secret, List<Path> directories) {}

    private record Part(byte[] header, Path file, MapOutputIndex.Segment segment) {}

    private final NodeDirectories directories;
    private final Map<ApplicationId, Job> jobs = new ConcurrentHashMap<>();
    private final IndexCache indexes = new IndexCache();

    public ShuffleService(NodeDirectories directories) {
        this.directories = directories;
    }

    public Route route() {
        return Route.selfChecked("GET", ShuffleRequest.PATH, this::serve);
    }

    @Override
    public void admit(ContainerRequest request) throws ClusterException {
        ApplicationId application = request.id().application();
        for (String service : request.launch().serviceData().keySet()) {
            if (!service.equals(ShuffleProtocol.SERVICE_NAME)) {
                throw new ClusterException(
                        ErrorCode.INVALID_AUXILIARY_SERVICE,
                        "The auxiliary service '" + service + "' does not exist. MiniHadoop has only "
                                + ShuffleProtocol.SERVICE_NAME + ".");
            }
        }
        byte[] data = request.launch().serviceData().get(ShuffleProtocol.SERVICE_NAME);
        if (data != null) {
            jobs.put(
                    application,
                    new Job(
                            ShuffleSecret.fromServiceData(data),
                            directories.ofApplication(request.user(), application)));
        }
    }

    @Override
    public void finished(ApplicationId application, String user) {
        jobs.remove(application);
    }

    private Response serve(Request request) throws IOException {
        ShuffleProtocol.VERSION_HEADERS.forEach((name, value) -> {
            if (!request.header(name).equals(Optional.of(value))) {
                throw new BadInputException("A request for map output needs the header '" + name + ": " + value + "'.");
            }
        });
        ShuffleRequest wanted = ShuffleRequest.parse(
                request.requiredParameter("job"),
                request.requiredParameter("reduce"),
                request.requiredParameter("map"));
        Job job = jobs.get(wanted.job());
        String urlHash = request.header(ShuffleProtocol.URL_HASH_HEADER).orElse("");
        if (job == null
                || !MessageDigest.isEqual(
                        urlHash.getBytes(UTF_8),
                        job.secret()
                                .urlHash(request.localAddress().getPort(), request.target())
                                .getBytes(UTF_8))) {
            throw new ClusterException(
                    ErrorCode.INVALID_TOKEN,
                    "The request is not signed with the secret of a job that has run on this node.");
        }
        List<Part> parts = new ArrayList<>();
        for (String mapAttempt : wanted.mapAttempts()) {
            parts.add(find(job, mapAttempt, wanted.partition()));
        }
        return respondWith(parts)
                .withHeaders(ShuffleProtocol.VERSION_HEADERS)
                .withHeaders(
                        Map.of(ShuffleProtocol.REPLY_HASH_HEADER, job.secret().replyHash(urlHash)));
    }

    private static Response respondWith(List<Part> parts) {
        long length = parts.stream()
                .mapToLong(part -> part.header().length + part.segment().storedLength())
                .sum();
        return Response.stream(length, out -> {
            for (Part part : parts) {
                out.write(part.header());
                out.transfer(
                        part.file(), part.segment().offset(), part.segment().storedLength());
            }
        });
    }

    private Part find(Job job, String mapAttempt, int partition) throws IOException {
        // Stock maps may put the two files on different disks.
        Path data = locate(job, mapAttempt, MapOutputFiles::data);
        List<MapOutputIndex.Segment> segments =
                indexes.read(locate(job, mapAttempt, MapOutputFiles::index)).segments();
        if (partition >= segments.size()) {
            throw new BadInputException(
                    mapAttempt + " has " + segments.size() + " partitions, so none numbered " + partition + ".");
        }
        MapOutputIndex.Segment segment = segments.get(partition);
        if (segment.offset() < 0
                || segment.storedLength() < 0
                || segment.storedLength() > Files.size(data) - segment.offset()) {
            throw new ClusterException(
                    ErrorCode.BAD_STORAGE, "The output of " + mapAttempt + " is cut short. The map must run again.");
        }
        return new Part(
                new SegmentHeader(mapAttempt, segment.storedLength(), segment.rawLength(), partition).encode(),
                data,
                segment);
    }

    private static Path locate(Job job, String mapAttempt, Function<MapOutputFiles, Path> which)
            throws ClusterException {
        for (Path directory : job.directories()) {
            Path file = which.apply(MapOutputFiles.of(directory, mapAttempt));
            if (Files.isRegularFile(file)) {
                return file;
            }
        }
        throw new ClusterException(
                ErrorCode.FILE_NOT_FOUND,
                "The output of " + mapAttempt + " is not on this node. The map must run again.");
    }
}
