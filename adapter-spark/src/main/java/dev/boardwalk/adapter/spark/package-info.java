/**
 * Counts the solutions of N-Queens on an Apache Spark cluster. Start reading at {@link SparkCountEngine}.
 *
 * <ul>
 *   <li>A <em>unit</em> is a numbered piece of a count. Units can be counted in any order, and their results are added.
 *   <li>A <em>task</em> counts one range of units on one core.
 *   <li>The <em>driver</em> is the process that hands out tasks, and the <em>executors</em> are those that run them.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.spark;

import org.jspecify.annotations.NullMarked;
