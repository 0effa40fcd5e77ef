/** Hadoop-style settings: read from XML once, and parsed into typed values that refuse a bad one. */
@NullMarked
package org.minihadoop.common.settings;

import org.jspecify.annotations.NullMarked;
