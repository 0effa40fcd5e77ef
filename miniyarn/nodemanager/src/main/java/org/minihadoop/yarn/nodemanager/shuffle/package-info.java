/** The {@code mapreduce_shuffle} service, which sends reducers their part of the map output on this node. */
@NullMarked
package org.minihadoop.yarn.nodemanager.shuffle;

import org.jspecify.annotations.NullMarked;
