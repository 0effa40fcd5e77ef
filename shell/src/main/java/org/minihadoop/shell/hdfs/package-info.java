/** The hdfs command: the NameNode's own flags, administration, and the list of its subcommands. */
@NullMarked
package org.minihadoop.shell.hdfs;

import org.jspecify.annotations.NullMarked;
