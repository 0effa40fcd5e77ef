/** The names of jobs, tasks and attempts, as Hadoop spells them. */
@NullMarked
package org.minihadoop.mapreduce.engine.id;

import org.jspecify.annotations.NullMarked;
