/** Which containers and applications a node has, and the calls by which masters start and stop them. */
@NullMarked
package org.minihadoop.yarn.nodemanager.containers;

import org.jspecify.annotations.NullMarked;
