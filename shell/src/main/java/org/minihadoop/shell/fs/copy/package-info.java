/** Copies files: in parallel, with a progress bar, and so that a failure leaves no partial file. */
@NullMarked
package org.minihadoop.shell.fs.copy;

import org.jspecify.annotations.NullMarked;
