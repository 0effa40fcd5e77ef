/** Decides which task runs where and when, and what a failure means. Events and a clock go in, effects come out. */
@NullMarked
package org.minihadoop.mapreduce.engine.control;

import org.jspecify.annotations.NullMarked;
