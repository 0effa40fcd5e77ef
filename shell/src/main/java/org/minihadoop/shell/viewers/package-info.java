/** {@code hdfs oiv} and {@code hdfs oev}, which print the NameNode's files with no NameNode running. */
@NullMarked
package org.minihadoop.shell.viewers;

import org.jspecify.annotations.NullMarked;
