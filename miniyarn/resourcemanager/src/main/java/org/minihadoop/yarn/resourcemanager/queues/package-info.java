/** The queues as an administrator configures them in capacity-scheduler.xml. */
@NullMarked
package org.minihadoop.yarn.resourcemanager.queues;

import org.jspecify.annotations.NullMarked;
