package dev.boardwalk.adapter.files.read;

import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Prints answers as one student's program might. Its habits are drawn at random: the language and the place of its labels,
 * its separators and borders, and the prompts, statistics and debugging lines around the answers.
 */
final class ImaginedProgram {
    private static final List<String> WORDS = List.of(
            "Solution",
            "Lösung",
            "Решение",
            "解法",
            "해답",
            "Λύση",
            "حل",
            "Çözüm",
            "Rozwiązanie",
            "answer",
            "उत्तर",
            "パターン");
    private static final List<String> NUMBERINGS = List.of(
            "%s %d:", "%s #%d", "%s%d：", "%2$d. %1$s", "== %s %d ==", "%s:", "[%2$d]", "%2$d)", "%s (%d) ->", "");
    private static final List<String> PROMPTS = List.of(
            "",
            "Enter the size of the board: ",
            "Введите N: \n",
            "请输入棋盘大小：\n",
            "Lab 4, group 12, 2024-11-05 09:41:07\n",
            "1. Solve\n2. Show\n3. Quit\n> \n",
            "********************\n*   Backtracking   *\n********************\n");
    private static final List<String> STATISTICS = List.of(
            "",
            "Time: 0.0132 s\n",
            "nodes = 15720, calls = 2057\n",
            "耗时 3 ms\n",
            "Итераций: 876\n",
            "Process exited after 0.4127 seconds with return value 0\n",
            "Press any key to continue . . .\n");
    private static final List<String> DEBUGGING =
            List.of("", "", "trying row %d\n", "[debug] depth=%d\n", "回溯 %d\n", "backtrack!\n");
    private static final List<String> TOTALS = List.of(
            "Total: %d\n",
            "%d solutions\n", "共有%d种解法\n", "Всего решений: %d\n", "count = %d\n", "Number of solutions found: %d\n");
    private static final List<String> BETWEEN_NUMBERS = List.of(" ", "  ", "\t", ", ", ",", ";", " | ", " -> ", "-");
    private static final List<String> BRACKETS = List.of("%s", "%s", "[%s]", "(%s)", "{%s}", "< %s >");
    private static final List<String> SYMBOLS =
            List.of("Q.", "10", "Q-", "Q*", "XO", "♛·", "●○", "■□", "#_", "@+", "皇口", "Q ");
    private static final List<String> SQUARES = List.of("(%d,%d)", "(%d, %d)", "[%d][%d]", "<%d,%d>", "%d,%d");
    private static final List<String> SENTENCES =
            List.of("row %d, column %d", "第%d行第%d列", "ряд %d столбец %d", "x = %d y = %d");

    private final RandomGenerator random;
    private final String word;
    private final String numbering;
    private final String debugging;
    private final String separator;
    private final String brackets;
    private final String symbols;
    private final String square;
    private final String sentence;
    private final int form;
    private final int base;
    private final boolean isFramed;
    private final boolean labelsOnTheirOwnLine;
    private final String afterAnswer;

    ImaginedProgram(RandomGenerator random) {
        this.random = random;
        word = SampleFiles.pick(WORDS, random);
        numbering = SampleFiles.pick(NUMBERINGS, random);
        debugging = SampleFiles.pick(DEBUGGING, random);
        separator = SampleFiles.pick(BETWEEN_NUMBERS, random);
        brackets = SampleFiles.pick(BRACKETS, random);
        symbols = SampleFiles.pick(SYMBOLS, random);
        square = SampleFiles.pick(SQUARES, random);
        sentence = SampleFiles.pick(SENTENCES, random);
        form = random.nextInt(6);
        base = random.nextInt(2);
        isFramed = symbols.endsWith(" ") || random.nextInt(4) == 0;
        labelsOnTheirOwnLine = random.nextBoolean();
        afterAnswer = SampleFiles.pick(List.of("\n", "\n\n", "\n----------------\n"), random);
    }

    /** The text of a placement, given as the column of each row's queen. */
    String placement(int[] queens) {
        List<Square> squares = IntStream.range(0, queens.length)
                .mapToObj(row -> new Square(row, queens[row]))
                .toList();
        return switch (form) {
            case 0, 1 -> brackets.formatted(SampleFiles.join(queens.length, separator, row -> queens[row] + base));
            case 2, 3 ->
                drawing(
                        queens.length,
                        form == 2 ? " " : "",
                        at -> symbols.charAt(queens[at.row()] == at.col() ? 0 : 1));
            default -> listed(squares);
        };
    }

    String tour(int side, List<Square> path) {
        return form < 4
                ? drawing(side, form < 2 ? " " : "\t", at -> "%2d".formatted(path.indexOf(at) + base))
                : listed(path);
    }

    private String listed(List<Square> squares) {
        return SampleFiles.join(
                squares.size(),
                form == 4 ? " " : "\n",
                index -> (form == 4 ? square : sentence)
                        .formatted(
                                squares.get(index).row() + base,
                                squares.get(index).col() + base));
    }

    private String drawing(int side, String between, Function<Square, Object> cell) {
        String border = "+---".repeat(side) + "+";
        String rows = SampleFiles.join(
                side,
                isFramed ? "\n" + border + "\n" : "\n",
                row -> (isFramed ? "| %s |" : "%s")
                        .formatted(SampleFiles.join(
                                side, isFramed ? " | " : between, col -> cell.apply(new Square(row, col)))));
        return isFramed ? border + "\n" + rows + "\n" + border : rows;
    }

    /** All that the program prints for these answers. */
    String output(List<String> answers, OptionalInt total) {
        StringBuilder text = new StringBuilder(SampleFiles.pick(PROMPTS, random));
        for (int index = 0; index < answers.size(); index++) {
            String label = numbering.formatted(word, index + 1);
            text.append(debugging.formatted(random.nextInt(8))).append(label);
            if (!label.isEmpty()) {
                text.append(labelsOnTheirOwnLine || answers.get(index).contains("\n") ? "\n" : " ");
            }
            text.append(answers.get(index)).append(afterAnswer);
        }
        total.ifPresent(count -> text.append(SampleFiles.pick(TOTALS, random).formatted(count)));
        return text.append(SampleFiles.pick(STATISTICS, random)).toString();
    }
}
