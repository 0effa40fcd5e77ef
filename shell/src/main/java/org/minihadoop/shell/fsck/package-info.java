/** {@code hdfs fsck}. It walks the tree through the client protocol, so it checks an Apache cluster as well. */
@NullMarked
package org.minihadoop.shell.fsck;

import org.jspecify.annotations.NullMarked;
