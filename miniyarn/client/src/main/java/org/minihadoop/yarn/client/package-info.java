/** Clients for those who submit applications and for the applications' masters. They also work on Apache's YARN. */
@NullMarked
package org.minihadoop.yarn.client;

import org.jspecify.annotations.NullMarked;
