/** The user's settings. */
@NullMarked
package dev.boardwalk.application.model.settings;

import org.jspecify.annotations.NullMarked;
