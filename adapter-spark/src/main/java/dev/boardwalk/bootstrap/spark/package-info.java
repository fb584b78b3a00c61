/** Holds the entry point that spark-submit starts, which plugs the Spark engine into the program. */
@NullMarked
package dev.boardwalk.bootstrap.spark;

import org.jspecify.annotations.NullMarked;
