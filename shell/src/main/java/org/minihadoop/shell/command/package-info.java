/** What all commands share: syntax, help, generic options, streams, and how a failure is shown. */
@NullMarked
package org.minihadoop.shell.command;

import org.jspecify.annotations.NullMarked;
