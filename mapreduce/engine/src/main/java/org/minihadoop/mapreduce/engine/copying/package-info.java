/** {@code hadoop distcp}: a front whose maps copy files between any two file systems. */
@NullMarked
package org.minihadoop.mapreduce.engine.copying;

import org.jspecify.annotations.NullMarked;
