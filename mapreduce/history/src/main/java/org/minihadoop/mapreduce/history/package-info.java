/**
 * The history server. A stock client turns to it once a job's master has gone, and with no such server takes every
 * finished job for a success.
 */
@NullMarked
package org.minihadoop.mapreduce.history;

import org.jspecify.annotations.NullMarked;
