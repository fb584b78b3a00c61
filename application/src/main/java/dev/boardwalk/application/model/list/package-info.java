/** What the lists of solutions and of tours have in common. */
@NullMarked
package dev.boardwalk.application.model.list;

import org.jspecify.annotations.NullMarked;
