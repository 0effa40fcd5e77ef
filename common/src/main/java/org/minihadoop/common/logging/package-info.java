/** A small SLF4J back end that starts at once and keeps users' text from forging log lines. */
@NullMarked
package org.minihadoop.common.logging;

import org.jspecify.annotations.NullMarked;
