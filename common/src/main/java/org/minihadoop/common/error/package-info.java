/** The errors that cross the wire and reach users: a code for programs and a sentence for people. */
@NullMarked
package org.minihadoop.common.error;

import org.jspecify.annotations.NullMarked;
