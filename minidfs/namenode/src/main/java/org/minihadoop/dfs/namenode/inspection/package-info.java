/** Shows an image or an edit log as plain values, with no NameNode running. */
@NullMarked
package org.minihadoop.dfs.namenode.inspection;

import org.jspecify.annotations.NullMarked;
