package org.minihadoop.mapreduce.engine.control;

import java.util.List;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.yarn.protocol.NodeId;

/** The finished maps whose output one node serves. */
public record MapOutputSite(NodeId node, int shufflePort, List<TaskAttemptId> maps) {}
