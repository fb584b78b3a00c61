/** The English and Chinese messages that both front ends use. */
@NullMarked
package dev.boardwalk.application.text;

import org.jspecify.annotations.NullMarked;
