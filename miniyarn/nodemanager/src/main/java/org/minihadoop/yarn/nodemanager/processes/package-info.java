/** Knows which processes belong to a container, and ends them all, also after the NodeManager itself was killed. */
@NullMarked
package org.minihadoop.yarn.nodemanager.processes;

import org.jspecify.annotations.NullMarked;
