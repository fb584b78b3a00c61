/** The count engine on Apache Spark. */
@NullMarked
package dev.boardwalk.adapter.spark;

import org.jspecify.annotations.NullMarked;
