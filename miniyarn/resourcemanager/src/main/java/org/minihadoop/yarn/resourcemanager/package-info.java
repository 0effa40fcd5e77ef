/** The ResourceManager daemon, which wires the scheduler and the applications manager to a store and four ports. */
@NullMarked
package org.minihadoop.yarn.resourcemanager;

import org.jspecify.annotations.NullMarked;
