/** The yarn command. */
@NullMarked
package org.minihadoop.shell.yarn;

import org.jspecify.annotations.NullMarked;
