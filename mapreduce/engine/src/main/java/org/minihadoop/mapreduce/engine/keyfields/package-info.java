/** Hadoop's sort(1)-style {@code -k} options, by which Streaming jobs partition and order their keys. */
@NullMarked
package org.minihadoop.mapreduce.engine.keyfields;

import org.jspecify.annotations.NullMarked;
