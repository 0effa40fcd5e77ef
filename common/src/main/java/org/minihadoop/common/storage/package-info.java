/** Durable writes, behind one small interface so that a test can cut the power under them. */
@NullMarked
package org.minihadoop.common.storage;

import org.jspecify.annotations.NullMarked;
