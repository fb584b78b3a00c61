/**
 * The English and Chinese text that both front ends use. Code builds a {@link Message}, which is a key with arguments
 * and has no language yet. A front end then turns it into a string with {@link Messages}. The package also normalises
 * what users type, and makes their text safe to print.
 */
@NullMarked
package dev.boardwalk.application.text;

import org.jspecify.annotations.NullMarked;
