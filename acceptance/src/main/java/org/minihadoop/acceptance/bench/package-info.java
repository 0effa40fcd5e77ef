/** The benchmark: each row runs on both systems in turn, and its output is checked. */
@NullMarked
package org.minihadoop.acceptance.bench;

import org.jspecify.annotations.NullMarked;
