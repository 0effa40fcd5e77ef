/** Hadoop Streaming: a front whose mappers and reducers are programs that read and print lines. */
@NullMarked
package org.minihadoop.mapreduce.engine.streaming;

import org.jspecify.annotations.NullMarked;
