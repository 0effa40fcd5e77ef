package org.minihadoop.dfs.namenode.state;

import java.util.Random;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.dfs.namenode.nodes.CommandSink;

/** All that the state takes from outside, so that a test or a simulation can stand in for it. */
public record Surroundings(Clock clock, Random random, CommandSink commands) {}
