package org.minihadoop.mapreduce.engine.fetch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.shuffle.MapOutputFiles;

/**
 * The node that a worker runs on, and where map output is kept there.
 *
 * @param shufflePort 0 where nothing serves that output: in a local job, or one that has no reduces
 */
public record OwnNode(NodeId id, int shufflePort, List<Path> localDirectories) {
    /** Maps take the node's disks in turn. */
    public MapOutputFiles outputOf(TaskAttemptId map) {
        return MapOutputFiles.of(localDirectories.get(map.task().index() % localDirectories.size()), map.toString());
    }

    /** A node may give a later container its directories in another order, or fewer of them. */
    MapOutputFiles find(TaskAttemptId map) {
        for (Path directory : localDirectories) {
            MapOutputFiles files = MapOutputFiles.of(directory, map.toString());
            if (Files.exists(files.index())) {
                return files;
            }
        }
        return outputOf(map);
    }
}
