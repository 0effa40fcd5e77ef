/** Fetches and unpacks the files that containers ask for, once each, and keeps them in a bounded cache. */
@NullMarked
package org.minihadoop.yarn.nodemanager.localization;

import org.jspecify.annotations.NullMarked;
