/** The settings that the user chooses in the full-screen UI, which are kept between runs. */
@NullMarked
package dev.boardwalk.application.model.settings;

import org.jspecify.annotations.NullMarked;
