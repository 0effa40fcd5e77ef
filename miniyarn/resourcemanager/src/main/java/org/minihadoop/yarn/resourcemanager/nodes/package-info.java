/** Which NodeManagers are there, whether they are alive and wanted, and the orders on their way to them. */
@NullMarked
package org.minihadoop.yarn.resourcemanager.nodes;

import org.jspecify.annotations.NullMarked;
