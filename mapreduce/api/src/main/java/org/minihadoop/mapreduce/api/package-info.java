/** The API that MapReduce jobs are written against. Start at {@link org.minihadoop.mapreduce.api.Job}. */
@NullMarked
package org.minihadoop.mapreduce.api;

import org.jspecify.annotations.NullMarked;
