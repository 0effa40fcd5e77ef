/** Generated messages of YARN's protocols. */
@NullMarked
package org.minihadoop.yarn.wire;

import org.jspecify.annotations.NullMarked;
