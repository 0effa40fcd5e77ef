/** Finds a job's input files and divides them among map tasks. */
@NullMarked
package org.minihadoop.mapreduce.engine.split;

import org.jspecify.annotations.NullMarked;
