/**
 * The use cases that find and list N-Queens solutions, find knight's tours, and open users' boards. Each checks the
 * request against the limits, chooses one of the domain's solvers and gives it a time limit.
 */
@NullMarked
package dev.boardwalk.application.solve;

import org.jspecify.annotations.NullMarked;
