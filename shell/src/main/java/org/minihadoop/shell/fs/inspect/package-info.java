/** File commands that describe files and change nothing. */
@NullMarked
package org.minihadoop.shell.fs.inspect;

import org.jspecify.annotations.NullMarked;
