package dev.boardwalk.application.model.check;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import java.util.Optional;

/**
 * How a file was read.
 *
 * @param board the size, unless every answer is too damaged to show one
 * @param details the form in words, with what was inferred about it
 */
public record Reading(AnswerForm form, Optional<Dimensions> dimensions, Message details) {}
