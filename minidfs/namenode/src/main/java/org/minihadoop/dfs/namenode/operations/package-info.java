/** Each call that changes the namespace, as a decision: it may refuse, and it changes nothing itself. */
@NullMarked
package org.minihadoop.dfs.namenode.operations;

import org.jspecify.annotations.NullMarked;
