/** A NodeManager's folders: where things lie in them, which have room, and their removal. */
@NullMarked
package org.minihadoop.yarn.nodemanager.disks;

import org.jspecify.annotations.NullMarked;
