/** Reads the records of a part of a file: lines, delimited text, fixed lengths and whole files. */
@NullMarked
package org.minihadoop.mapreduce.engine.input;

import org.jspecify.annotations.NullMarked;
