/** Records as the engine sees them: bytes, an order and a key prefix. */
@NullMarked
package org.minihadoop.mapreduce.engine.record;

import org.jspecify.annotations.NullMarked;
