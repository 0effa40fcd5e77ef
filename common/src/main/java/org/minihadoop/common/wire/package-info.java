/** Generated messages of the RPC envelope and of tokens. */
@NullMarked
package org.minihadoop.common.wire;

import org.jspecify.annotations.NullMarked;
