/** The messages between a job's client, master and workers, and in its files. Generated; for adapters only. */
@NullMarked
package org.minihadoop.mapreduce.engine.wire;

import org.jspecify.annotations.NullMarked;
