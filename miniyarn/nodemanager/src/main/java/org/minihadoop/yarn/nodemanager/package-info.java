/** The NodeManager: the daemon that runs a machine's containers. This package only joins its parts. */
@NullMarked
package org.minihadoop.yarn.nodemanager;

import org.jspecify.annotations.NullMarked;
