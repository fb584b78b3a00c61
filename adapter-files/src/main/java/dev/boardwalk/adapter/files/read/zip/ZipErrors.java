package dev.boardwalk.adapter.files.read.zip;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.Message;

/** Puts the reason why a zip cannot be read into words. */
public final class ZipErrors {
    private ZipErrors() {}

    public static BadInputException refusal(String zip, Exception trouble) {
        String detail = trouble.getMessage() == null ? trouble.getClass().getSimpleName() : trouble.getMessage();
        // The JDK tells of a password only in the text of its exception.
        return BadInputException.inFile(
                zip, detail.contains("encrypted") ? Message.of("zip.encrypted") : Message.of("zip.damaged", detail));
    }
}
