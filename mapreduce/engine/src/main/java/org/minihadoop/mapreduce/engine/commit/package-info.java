/** Stages a job's output, keeps it across a master's restart, and publishes it whole. */
@NullMarked
package org.minihadoop.mapreduce.engine.commit;

import org.jspecify.annotations.NullMarked;
