/** How one of our JVMs starts another. */
@NullMarked
package org.minihadoop.common.launch;

import org.jspecify.annotations.NullMarked;
