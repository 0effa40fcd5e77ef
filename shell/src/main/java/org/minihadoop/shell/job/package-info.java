/** The {@code mapred job} command. */
@NullMarked
package org.minihadoop.shell.job;

import org.jspecify.annotations.NullMarked;
