/** The whole cluster in one JVM, on free ports, for tests. */
@NullMarked
package org.minihadoop.testkit;

import org.jspecify.annotations.NullMarked;
