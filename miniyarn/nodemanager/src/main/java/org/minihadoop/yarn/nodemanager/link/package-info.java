/** A NodeManager's end of its protocol with the ResourceManager: registering, reporting and taking orders. */
@NullMarked
package org.minihadoop.yarn.nodemanager.link;

import org.jspecify.annotations.NullMarked;
