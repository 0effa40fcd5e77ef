/** Runs a job's main method, and the jobs that it starts. */
@NullMarked
package org.minihadoop.mapreduce.engine.driver;

import org.jspecify.annotations.NullMarked;
