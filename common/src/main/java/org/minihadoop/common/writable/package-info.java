/** Hadoop's Writable encodings of numbers and text, which several of its formats use. */
@NullMarked
package org.minihadoop.common.writable;

import org.jspecify.annotations.NullMarked;
