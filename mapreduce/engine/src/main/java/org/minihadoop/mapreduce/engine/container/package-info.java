/** How the JVMs of a job's master and workers are sized and started. */
@NullMarked
package org.minihadoop.mapreduce.engine.container;

import org.jspecify.annotations.NullMarked;
