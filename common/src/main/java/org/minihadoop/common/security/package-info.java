/** Who may connect: the cluster secret, the tokens that it signs, and the one check that every port shares. */
@NullMarked
package org.minihadoop.common.security;

import org.jspecify.annotations.NullMarked;
