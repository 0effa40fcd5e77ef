/** File commands that make, move, cut and remove files. */
@NullMarked
package org.minihadoop.shell.fs.edit;

import org.jspecify.annotations.NullMarked;
