/**
 * The files and messages of Hadoop's {@code mapreduce_shuffle} service, shared by the NodeManager that serves map output
 * and the engine that writes and fetches it. The bytes of a segment mean nothing to the service.
 */
@NullMarked
package org.minihadoop.yarn.shuffle;

import org.jspecify.annotations.NullMarked;
