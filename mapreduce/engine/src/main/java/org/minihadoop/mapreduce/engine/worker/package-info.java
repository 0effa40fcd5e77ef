/** Takes one task after another from a job's master, and tells it how they go. */
@NullMarked
package org.minihadoop.mapreduce.engine.worker;

import org.jspecify.annotations.NullMarked;
