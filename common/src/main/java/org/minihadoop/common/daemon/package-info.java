/** What every daemon is made of: a life cycle, a clock, and threads that own their state. */
@NullMarked
package org.minihadoop.common.daemon;

import org.jspecify.annotations.NullMarked;
