/** Containers' logs as they travel from a NodeManager and as they are kept in the DFS: one format serves both. */
@NullMarked
package org.minihadoop.yarn.logs;

import org.jspecify.annotations.NullMarked;
