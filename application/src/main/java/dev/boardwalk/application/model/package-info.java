/**
 * The values and exceptions that the use cases exchange with the adapters. Those that belong to one use case have a
 * package of their own below this one.
 */
@NullMarked
package dev.boardwalk.application.model;

import org.jspecify.annotations.NullMarked;
