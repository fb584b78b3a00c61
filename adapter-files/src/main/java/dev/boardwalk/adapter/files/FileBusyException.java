package dev.boardwalk.adapter.files;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Thrown when a file cannot be replaced because another program holds it open, as Excel does on Windows. */
public final class FileBusyException extends IOException {
    public FileBusyException(Path file, @Nullable IOException cause) {
        super(file + " is open in another program", cause);
    }
}
