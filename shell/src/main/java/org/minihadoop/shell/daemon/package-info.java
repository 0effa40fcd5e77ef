/** Daemons as processes: in the foreground, or in the background with a pid file and a log. */
@NullMarked
package org.minihadoop.shell.daemon;

import org.jspecify.annotations.NullMarked;
