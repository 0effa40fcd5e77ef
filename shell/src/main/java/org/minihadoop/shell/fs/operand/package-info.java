/** What the file commands share: operands turned into files, and errors that do not stop the rest. */
@NullMarked
package org.minihadoop.shell.fs.operand;

import org.jspecify.annotations.NullMarked;
