/** The front for jobs on our Java API: it prepares them, and runs their functions over the engine's bytes. */
@NullMarked
package org.minihadoop.mapreduce.engine.typed;

import org.jspecify.annotations.NullMarked;
