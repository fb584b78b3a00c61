/** Times Boardwalk beside other programs, as whole processes. */
@NullMarked
package dev.boardwalk.bench;

import org.jspecify.annotations.NullMarked;
