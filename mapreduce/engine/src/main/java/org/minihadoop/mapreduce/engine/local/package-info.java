/** Runs a job on this machine's cores, with no cluster. */
@NullMarked
package org.minihadoop.mapreduce.engine.local;

import org.jspecify.annotations.NullMarked;
