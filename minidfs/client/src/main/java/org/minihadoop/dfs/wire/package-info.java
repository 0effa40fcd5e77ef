/** Classes generated from the file system's protobuf messages. Only adapters import them. */
@NullMarked
package org.minihadoop.dfs.wire;

import org.jspecify.annotations.NullMarked;
