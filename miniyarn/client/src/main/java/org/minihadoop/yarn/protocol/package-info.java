/** The values that YARN's protocols carry, and their conversions to and from the wire. */
@NullMarked
package org.minihadoop.yarn.protocol;

import org.jspecify.annotations.NullMarked;
