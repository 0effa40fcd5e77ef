/** Sorts and combines map output in memory, within a budget. */
@NullMarked
package org.minihadoop.mapreduce.engine.sort;

import org.jspecify.annotations.NullMarked;
