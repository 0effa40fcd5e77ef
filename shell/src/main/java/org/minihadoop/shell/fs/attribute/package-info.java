/** File commands for modes, owners, replication and extended attributes. */
@NullMarked
package org.minihadoop.shell.fs.attribute;

import org.jspecify.annotations.NullMarked;
