/** MiniHadoop and Apache Hadoop as real processes, driven alike, for the acceptance tests and the benchmark. */
@NullMarked
package org.minihadoop.acceptance.cluster;

import org.jspecify.annotations.NullMarked;
