/** The entry point of every script, and the tree of commands. */
@NullMarked
package org.minihadoop.shell;

import org.jspecify.annotations.NullMarked;
