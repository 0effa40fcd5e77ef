/** Counters under Hadoop's names, and the live progress of a task. */
@NullMarked
package org.minihadoop.mapreduce.engine.counters;

import org.jspecify.annotations.NullMarked;
