/** Classes generated from the history server's protocol. */
@NullMarked
package org.minihadoop.mapreduce.history.wire;

import org.jspecify.annotations.NullMarked;
