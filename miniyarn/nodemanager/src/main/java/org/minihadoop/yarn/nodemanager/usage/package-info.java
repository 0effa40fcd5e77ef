/** Measures what containers and the machine use, and ends a container that is over its memory. */
@NullMarked
package org.minihadoop.yarn.nodemanager.usage;

import org.jspecify.annotations.NullMarked;
