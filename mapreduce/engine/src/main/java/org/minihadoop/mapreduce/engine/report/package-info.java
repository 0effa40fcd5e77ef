/** What is known of a job while it runs and after it has ended. */
@NullMarked
package org.minihadoop.mapreduce.engine.report;

import org.jspecify.annotations.NullMarked;
