/** The life of applications, their attempts and containers, as plain objects that one thread drives. */
@NullMarked
package org.minihadoop.yarn.resourcemanager.applications;

import org.jspecify.annotations.NullMarked;
