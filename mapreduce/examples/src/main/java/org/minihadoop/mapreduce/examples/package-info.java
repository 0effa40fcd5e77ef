/** Example jobs, short enough to learn from, and written on the public API alone. */
@NullMarked
package org.minihadoop.mapreduce.examples;

import org.jspecify.annotations.NullMarked;
