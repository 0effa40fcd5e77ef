/** Decides which application gets which node's memory and cores. Plain objects: no thread, lock or socket. */
@NullMarked
package org.minihadoop.yarn.resourcemanager.scheduler;

import org.jspecify.annotations.NullMarked;
