/** File commands that print what a file holds. */
@NullMarked
package org.minihadoop.shell.fs.print;

import org.jspecify.annotations.NullMarked;
