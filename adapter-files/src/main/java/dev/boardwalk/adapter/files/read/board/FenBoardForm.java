package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.adapter.files.read.text.Fen;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.List;
import java.util.Optional;

/**
 * Reads an N-Queens board from a chess position in Forsyth-Edwards Notation, such as {@code 1Q2/4/4/4}. Its queens are
 * the given ones. The notation has no blocked squares.
 */
final class FenBoardForm implements BoardForm {
    @Override
    public boolean beginsAt(String line, BoardLines rest) {
        return Fen.find(line).isPresent();
    }

    @Override
    public QueensProblem read(InputFile file, TextLines.Line first, BoardLines rest, Limit limit) {
        Fen fen = Fen.find(first.text()).orElseThrow();
        limit.check(fen.size());
        if (fen.flaw().isPresent()) {
            throw file.refusal(first.number(), fen.flaw().get().message());
        }
        for (Optional<TextLines.Line> line = rest.next(); line.isPresent(); line = rest.next()) {
            if (beginsAt(line.get().text(), rest)) {
                throw file.refusal(line.get().number(), Message.of("board.second"));
            }
        }
        return new QueensProblem(fen.size(), fen.queens(), List.of());
    }
}
