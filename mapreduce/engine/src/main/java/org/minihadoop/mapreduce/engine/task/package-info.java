/** Runs one map or reduce task on bytes, for whichever front defined the job. */
@NullMarked
package org.minihadoop.mapreduce.engine.task;

import org.jspecify.annotations.NullMarked;
