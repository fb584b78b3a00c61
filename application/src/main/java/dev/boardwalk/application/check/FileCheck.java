package dev.boardwalk.application.check;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.domain.search.Budget;

/** Checks one file after another against the same request. */
interface FileCheck {
    /** The file's verdict. A file that can get none throws a {@link BadInputException}. */
    CheckedFile check(AnswerFile file, Budget budget);
}
