/** Takes one container from its request to its end: folders, environment, script, process and exit status. */
@NullMarked
package org.minihadoop.yarn.nodemanager.launch;

import org.jspecify.annotations.NullMarked;
