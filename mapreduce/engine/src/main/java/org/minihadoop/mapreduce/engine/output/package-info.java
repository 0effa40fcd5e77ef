/** The files that a task writes. */
@NullMarked
package org.minihadoop.mapreduce.engine.output;

import org.jspecify.annotations.NullMarked;
