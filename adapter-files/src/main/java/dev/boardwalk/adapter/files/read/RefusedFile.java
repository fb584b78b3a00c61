package dev.boardwalk.adapter.files.read;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.FileRemarks;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.search.Budget;
import java.util.Optional;
import java.util.OptionalInt;

/** Stands for a file, folder or zip that is known to give no answers. It fails when it is read, as any other file would. */
record RefusedFile(String name, BadInputException refusal) implements AnswerFile {
    static RefusedFile because(String name, Message why) {
        return new RefusedFile(name, BadInputException.inFile(name, why));
    }

    @Override
    public long heapBytesNeeded() {
        return 0;
    }

    @Override
    public QueensAnswers openQueens(ReadOptions options, OptionalInt size, Budget budget) {
        throw refusal;
    }

    @Override
    public void readTours(
            ReadOptions options, Optional<Dimensions> size, int holes, Budget budget, TourListener listener) {
        throw refusal;
    }

    @Override
    public FileRemarks remarks() {
        return FileRemarks.NONE;
    }
}
