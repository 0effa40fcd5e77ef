/** Makes JVMs start fast: the cache of argument files, class-data archives and native libraries. */
@NullMarked
package org.minihadoop.shell.startup;

import org.jspecify.annotations.NullMarked;
