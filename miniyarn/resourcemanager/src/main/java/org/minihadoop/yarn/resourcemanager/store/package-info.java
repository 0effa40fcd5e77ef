/** Keeps applications in RocksDB, so that they outlive the ResourceManager. */
@NullMarked
package org.minihadoop.yarn.resourcemanager.store;

import org.jspecify.annotations.NullMarked;
