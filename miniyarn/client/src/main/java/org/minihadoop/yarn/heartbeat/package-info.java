/**
 * How a NodeManager talks to the ResourceManager: it registers, sends an update whenever a container starts or ends and
 * at every heartbeat, and keeps one call open on which its orders arrive at once.
 */
@NullMarked
package org.minihadoop.yarn.heartbeat;

import org.jspecify.annotations.NullMarked;
