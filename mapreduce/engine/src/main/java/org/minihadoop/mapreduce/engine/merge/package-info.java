/** Merges sorted segments, in a map after its spills and in a reduce after its fetches. */
@NullMarked
package org.minihadoop.mapreduce.engine.merge;

import org.jspecify.annotations.NullMarked;
