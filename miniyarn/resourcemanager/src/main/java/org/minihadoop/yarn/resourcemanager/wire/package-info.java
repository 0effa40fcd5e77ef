/** Generated messages of the ResourceManager's store. */
@NullMarked
package org.minihadoop.yarn.resourcemanager.wire;

import org.jspecify.annotations.NullMarked;
