/** Containers' logs on a node: serving them, collecting them into the DFS, and removing them. */
@NullMarked
package org.minihadoop.yarn.nodemanager.logs;

import org.jspecify.annotations.NullMarked;
