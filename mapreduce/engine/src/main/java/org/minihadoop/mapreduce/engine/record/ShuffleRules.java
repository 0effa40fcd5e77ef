package org.minihadoop.mapreduce.engine.record;

import java.util.Optional;

/** How a job's map output is divided, sorted, combined and grouped. */
public record ShuffleRules(Partitioning partitioning, KeyOrder order, KeyOrder grouping, Optional<Combiner> combiner) {}
