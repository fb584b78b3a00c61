/**
 * Checks the answers in users' files. Start reading at {@link AnswerChecker}. It gives each file a <em>judge</em>,
 * which applies the puzzle's rules to each answer as it is read, and puts what is wrong into words.
 */
@NullMarked
package dev.boardwalk.application.check;

import org.jspecify.annotations.NullMarked;
