package dev.boardwalk.adapter.files;

import dev.boardwalk.application.text.Message;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts the reason why a file cannot be opened into words, such as "there is no such file". */
public final class FileErrors {
    private FileErrors() {}

    public static Message of(IOException trouble) {
        if (trouble instanceof NoSuchFileException) {
            return Message.of("file.missing");
        }
        if (trouble instanceof FileBusyException) {
            return Message.of("file.busy");
        }
        if (trouble instanceof AccessDeniedException) {
            return Message.of("file.denied");
        }
        return Message.of(
                "file.unusable",
                String.valueOf(
                        trouble instanceof FileSystemException system ? system.getReason() : trouble.getMessage()));
    }
}
