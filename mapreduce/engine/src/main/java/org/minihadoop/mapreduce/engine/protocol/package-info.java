/** The calls that workers and clients make to a job's master, and the encoded form of what they exchange. */
@NullMarked
package org.minihadoop.mapreduce.engine.protocol;

import org.jspecify.annotations.NullMarked;
