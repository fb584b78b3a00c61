/** Where the process starts under spark-submit. */
@NullMarked
package dev.boardwalk.bootstrap.spark;

import org.jspecify.annotations.NullMarked;
