package dev.boardwalk.application.model.check;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import java.util.Optional;

/**
 * Says how a file of answers was understood, so that the report can show the form and the size that were inferred.
 *
 * @param dimensions the board's size, unless every answer is too damaged to show one
 * @param details the form in words, with what was inferred about it
 */
public record Reading(AnswerForm form, Optional<Dimensions> dimensions, Message details) {}
