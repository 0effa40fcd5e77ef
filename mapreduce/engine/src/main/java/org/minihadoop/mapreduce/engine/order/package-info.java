/** A job as its submitter hands it to its master, with the files and the secret that go with it. */
@NullMarked
package org.minihadoop.mapreduce.engine.order;

import org.jspecify.annotations.NullMarked;
