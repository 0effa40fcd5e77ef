/** Serves the ResourceManager's protocols: each call is decoded, handed to the event thread, and its answer encoded. */
@NullMarked
package org.minihadoop.yarn.resourcemanager.service;

import org.jspecify.annotations.NullMarked;
