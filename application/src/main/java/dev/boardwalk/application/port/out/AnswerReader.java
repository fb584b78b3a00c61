package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.UserFile;
import java.util.List;

/** Finds the files that hold users' answers. */
public interface AnswerReader {
    /** The file itself, or the files in a folder. One that cannot be read is listed too, and fails when it is read. */
    List<AnswerFile> filesIn(UserFile fileOrFolder);
}
