/** Brings a reduce its share of every map's output. */
@NullMarked
package org.minihadoop.mapreduce.engine.fetch;

import org.jspecify.annotations.NullMarked;
