package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Flaws;
import dev.boardwalk.adapter.files.read.text.SquareTokens;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.IntList;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The queens' squares in any order, {@code a1 b5 c8} or {@code (1,1) (5,2)}: an answer a line, or a square a line. */
final class QueensSquaresForm implements QueensForm {
    @Override
    public AnswerForm name() {
        return AnswerForm.SQUARES;
    }

    @Override
    public int measure(DataLine entry) {
        SquareTokens pairs = entry.pairs();
        boolean prompt = pairs.size() == 1 && entry.label().isRemark();
        boolean title = pairs.style() == SquareTokens.Style.CHESS
                && pairs.isDoubtful()
                && (pairs.size() == 1 || pairs.second(0) > pairs.size());
        boolean packed =
                pairs.style() == SquareTokens.Style.BARE && pairs.size() == 1 && new PackedForm().measure(entry) > 0;
        return pairs.isList() && !prompt && !title && !packed ? pairs.size() : 0;
    }

    @Override
    public int size(List<DataLine> sample) {
        int usual = QueensForm.super.size(sample);
        if (usual > 1) {
            return usual;
        }
        int highest = coordinates(sample).max().orElseThrow();
        int span = Math.max(1, highest + (coordinates(sample).anyMatch(value -> value == 0) ? 1 : 0));
        List<Integer> runs = new ArrayList<>();
        for (int i = 0, from = 0; i < sample.size(); i++) {
            if (i + 1 == sample.size()
                    || sample.get(i + 1).afterGap()
                    || sample.get(i + 1).line() > sample.get(i).line() + 1) {
                runs.add(i + 1 - from);
                from = i + 1;
            }
        }
        // Several answers may follow each other without a break, or every line may have a blank one after it.
        int run = Majority.commonest(runs.stream());
        return run == 1 || run % span == 0 || run > 2 * span ? span : run;
    }

    private static IntStream coordinates(List<DataLine> entries) {
        return entries.stream()
                .map(DataLine::pairs)
                .flatMapToInt(pairs ->
                        IntStream.range(0, pairs.size()).flatMap(i -> IntStream.of(pairs.first(i), pairs.second(i))));
    }

    @Override
    public Reader open(Layout layout, List<DataLine> sample, Consumer<QueensAnswer> answers) {
        int base = Majority.base(sample.stream().map(entry -> coordinates(List.of(entry))), layout.size());
        boolean chess = !sample.isEmpty() && sample.get(0).pairs().style() == SquareTokens.Style.CHESS;
        // A solution transposed is a solution, so the order of the two numbers changes no verdict.
        boolean columnFirst = sample.stream()
                .flatMap(entry -> entry.context().columnFirst().stream())
                .findFirst()
                .orElse(base == 1 && !layout.coords().equals(Optional.of(Coords.RC)));
        boolean doubleSpaced = Majority.doubleSpaced(sample);
        return new Reader() {
            private List<Square> queens = new ArrayList<>();
            private IntList lines = new IntList();

            @Override
            public boolean wants(DataLine entry) {
                return layout.isMain(name())
                        ? measure(entry) > 0
                                || (entry.pairs().size() == 1
                                        && !queens.isEmpty()
                                        && !entry.label().isRemark()
                                        && entry.pairs().isList())
                        : 2 * measure(entry) > layout.size() && !entry.pairs().isDoubtful();
            }

            @Override
            public void take(DataLine entry) {
                SquareTokens pairs = entry.pairs();
                if (pairs.size() > 1 || (entry.afterGap() && !doubleSpaced)) {
                    finish();
                }
                if (pairs.other().isPresent()) {
                    answers.accept(QueensAnswer.flawed(
                            name(), entry.line(), Flaws.notASquare(pairs.other().get())));
                    return;
                }
                for (int i = 0; i < pairs.size(); i++) {
                    queens.add(square(pairs, i));
                    lines.add(entry.line());
                }
                if (pairs.size() > 1 || queens.size() == layout.size()) {
                    finish();
                }
            }

            private Square square(SquareTokens pairs, int index) {
                if (pairs.style() == SquareTokens.Style.CHESS) {
                    return new Square(layout.size() - pairs.first(index), pairs.second(index) - 1);
                }
                Square square = new Square(pairs.first(index) - base, pairs.second(index) - base);
                return columnFirst ? square.transposed() : square;
            }

            @Override
            public void finish() {
                if (!queens.isEmpty()) {
                    answers.accept(new QueensAnswer(name(), lines.get(0), queens, lines::get, Optional.empty()));
                    queens = new ArrayList<>();
                    lines = new IntList();
                }
            }

            @Override
            public Message details() {
                return chess
                        ? Message.of("form.chess")
                        : Message.of(columnFirst ? "form.column-row" : "form.row-column", base);
            }

            @Override
            public Optional<Coords> coords() {
                return Optional.of(
                        chess ? Coords.CHESS : base == 0 ? Coords.INDEX : columnFirst ? Coords.XY : Coords.RC);
            }
        };
    }
}
