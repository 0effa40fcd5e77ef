/** Carries out the decisions of a job's control: the ApplicationMaster. */
@NullMarked
package org.minihadoop.mapreduce.engine.master;

import org.jspecify.annotations.NullMarked;
