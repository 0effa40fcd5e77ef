/** The cluster command: a whole cluster on this machine, kept in one directory. */
@NullMarked
package org.minihadoop.shell.cluster;

import org.jspecify.annotations.NullMarked;
