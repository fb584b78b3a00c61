package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a CSPLib file into words, numbers and punctuation, and skips its comments and its {@code language} line.
 * CSPLib is a library of benchmark problems, whose boards {@link CspLibBoardForm} reads. For example,
 * {@code letting n = 4} is four tokens. A comment runs from {@code $} to the end of its line.
 */
final class CspLibTokens {
    private static final Pattern TOKEN = Pattern.compile("\\$.*|^language.*|(-?\\w+|\\S)");

    private final InputFile file;
    private final BoardLines lines;
    private Matcher matcher;
    private int lineNumber;
    private String peeked = "";

    CspLibTokens(InputFile file, TextLines.Line first, BoardLines lines) {
        this.file = file;
        this.lines = lines;
        matcher = TOKEN.matcher(first.text());
        lineNumber = first.number();
    }

    int lineNumber() {
        return lineNumber;
    }

    boolean atEnd() {
        while (peeked.isEmpty()) {
            if (matcher.find()) {
                peeked = Objects.requireNonNullElse(matcher.group(1), "");
            } else {
                Optional<TextLines.Line> next = lines.next();
                if (next.isEmpty()) {
                    return true;
                }
                matcher = TOKEN.matcher(next.get().text());
                lineNumber = next.get().number();
            }
        }
        return false;
    }

    String expect(String... allowed) {
        String token = take();
        if (!Arrays.asList(allowed).contains(token)) {
            throw file.refusal(
                    lineNumber, Message.of("board.expected", new Message.Quote(token), String.join("  ", allowed)));
        }
        return token;
    }

    /** Takes the next token if it is this one. */
    void skip(String optional) {
        if (!atEnd() && peeked.equals(optional)) {
            take();
        }
    }

    long number() {
        String token = take();
        return UserInput.wholeNumber(token)
                .orElseThrow(
                        () -> file.refusal(lineNumber, Message.of("board.expected-number", new Message.Quote(token))));
    }

    private String take() {
        if (atEnd()) {
            throw file.refusal(lineNumber, Message.of("board.cut-short"));
        }
        String token = peeked;
        peeked = "";
        return token;
    }
}
