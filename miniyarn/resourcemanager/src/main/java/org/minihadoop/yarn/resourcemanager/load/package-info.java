/** Measures how fast the ResourceManager decides, on a simulated cluster of any size. */
@NullMarked
package org.minihadoop.yarn.resourcemanager.load;

import org.jspecify.annotations.NullMarked;
