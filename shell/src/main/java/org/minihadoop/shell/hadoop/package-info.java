/** The hadoop command, and the subcommands that the other programs share with it. */
@NullMarked
package org.minihadoop.shell.hadoop;

import org.jspecify.annotations.NullMarked;
