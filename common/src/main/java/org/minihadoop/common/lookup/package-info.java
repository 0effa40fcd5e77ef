/** What a master asks its surroundings: the rack of a host, and the groups of a user. */
@NullMarked
package org.minihadoop.common.lookup;

import org.jspecify.annotations.NullMarked;
