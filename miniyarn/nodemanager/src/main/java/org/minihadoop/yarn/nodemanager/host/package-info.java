/** What the NodeManager asks of the operating system. Everything that is particular to Linux is here. */
@NullMarked
package org.minihadoop.yarn.nodemanager.host;

import org.jspecify.annotations.NullMarked;
