/** Turns a job's keys and values into bytes: sortable ones, Hadoop's Writables, and text. */
@NullMarked
package org.minihadoop.mapreduce.engine.encoding;

import org.jspecify.annotations.NullMarked;
