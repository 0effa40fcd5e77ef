/** The mapred command, and running a job's main class. */
@NullMarked
package org.minihadoop.shell.mapred;

import org.jspecify.annotations.NullMarked;
