/** What every use case shares: limits, deadlines and the refusal of bad input. */
@NullMarked
package dev.boardwalk.application;

import org.jspecify.annotations.NullMarked;
