/** Hands a job to YARN and follows it to its end. */
@NullMarked
package org.minihadoop.mapreduce.engine.submission;

import org.jspecify.annotations.NullMarked;
