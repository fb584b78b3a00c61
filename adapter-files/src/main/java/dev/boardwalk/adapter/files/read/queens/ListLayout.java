package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Each answer is a list of the rows' columns, as in {@code No.1 2 4 1 3}, or the same packed into one number, as in {@code 2413}.
 * A list's <i>label</i> is the text before it, with 0 for each number: here {@code no.}, or {@code solution0:} for "Solution 7:".
 *
 * @param separator what stands between the numbers, or nothing if they are packed
 * @param indexes how many numbers before the list only count the answers: 0 or 1
 * @param labels the labels of the lists that the layout was found from
 * @param skipsAxes whether the file has drawings, so that {@code 1 2 3 4} is more likely to number their columns
 */
record ListLayout(int size, int base, Optional<String> separator, int indexes, Set<String> labels, boolean skipsAxes)
        implements Layout<QueensAnswer> {
    private static final Pattern SHORT_ITEM =
            Pattern.compile("(?:\\],\\s*+|\\[)\\[\\s*+\\d++\\s*+(?:,\\s*+\\d++\\s*+)?\\]");

    @Override
    public Reading reading() {
        return new Reading(
                form(),
                Optional.of(Dimensions.square(size)),
                Message.of(separator.isPresent() ? "form.columns" : "form.packed", base));
    }

    AnswerForm form() {
        return separator.isPresent() ? AnswerForm.COLUMNS : AnswerForm.PACKED;
    }

    @Override
    public Reader open(Findings<QueensAnswer> findings) {
        return new ListReader(findings);
    }

    private final class ListReader implements Reader {
        private final Findings<QueensAnswer> findings;
        private Optional<AnswerLine> lastAnswer = Optional.empty();

        /** A damaged answer waits for the next list, which may show that it was only that list's heading. */
        private Optional<DamagedList> waiting = Optional.empty();

        /** A first list such as {@code 1 2 3 4} waits too. Above a right one, it may be a header. */
        private Optional<NumberList> waitingAxis = Optional.empty();

        ListReader(Findings<QueensAnswer> findings) {
            this.findings = findings;
        }

        @Override
        public Optional<Runnable> claim(AnswerLine line) {
            List<NumberList> lists = NumberList.allIn(line, separator);
            Optional<NumberList> first = lists.stream()
                    .filter(list -> list.length() == size + indexes)
                    .findFirst();
            if (first.isEmpty()) {
                return lists.stream().anyMatch(list -> list.length() == size && list.isAxis())
                        ? Optional.empty()
                        : claimDamaged(line, lists);
            }
            NumberList list = first.get();
            boolean isAxis = list.isAxis() && list.label().isEmpty();
            if (isAxis && (skipsAxes || (lastAnswer.isEmpty() && waitingAxis.isEmpty() && lists.size() == 1))) {
                return skipsAxes ? Optional.empty() : Optional.of(() -> waitingAxis = first);
            }
            boolean isAnswer = hasLabel(list.label()) || lists.stream().anyMatch(other -> other.isRight(indexes, base));
            return isAnswer ? Optional.of(() -> read(line, lists, lists.indexOf(list))) : Optional.empty();
        }

        /** The first answer may follow a prompt, since typed input is not echoed into a file. */
        private boolean hasLabel(String label) {
            return labels.contains(label) || (lastAnswer.isEmpty() && label.endsWith(":") && labels.contains(""));
        }

        /** Lists with only punctuation between them are all answers, whatever their length. */
        private void read(AnswerLine line, List<NumberList> lists, int firstWhole) {
            waiting = waiting.filter(damaged -> !damaged.isHeadingOf(line));
            if (waitingAxis.isPresent() && lists.get(firstWhole).isRight(indexes, base)) {
                findings.doubt(waitingAxis.get().line());
                waitingAxis = Optional.empty();
            }
            finish();
            lastAnswer = Optional.of(line);
            int first = firstWhole;
            while (first > 0 && lists.get(first).follows(lists.get(first - 1))) {
                first--;
            }
            boolean isInSeries = true;
            for (int index = first; index < lists.size(); index++) {
                NumberList list = lists.get(index);
                boolean isWhole = list.length() == size + indexes;
                isInSeries = index == first
                        || (isInSeries && list.follows(lists.get(index - 1)))
                        || (isWhole && list.isRight(indexes, base));
                if (isInSeries && (isWhole || (separator.isPresent() && !list.isCutOffJson()))) {
                    passOn(list);
                } else if (isWhole) {
                    findings.doubt(line);
                }
            }
            if (line.text().startsWith("[[") && SHORT_ITEM.matcher(line.text()).find()) {
                findings.doubt(line);
            }
        }

        private void passOn(NumberList list) {
            findings.answer(
                    QueensAnswer.onOneLine(form(), list.line().number(), list.queens(indexes, base)),
                    list.length() == size + indexes && list.isPlain(indexes));
        }

        private Optional<Runnable> claimDamaged(AnswerLine line, List<NumberList> lists) {
            Optional<DamagedList> damaged = labels.stream()
                    .sorted()
                    .flatMap(label -> Stream.of(label, label.replaceFirst("(?<=:)[\\[({]$", ""))
                            .distinct())
                    .flatMap(label -> DamagedList.in(line, label, ListLayout.this, lastAnswer).stream())
                    .findFirst();
            if (damaged.isPresent()) {
                return Optional.of(() -> {
                    finish();
                    waiting = damaged;
                });
            }
            // A list in a list of lists, or under an answer's key, has no label of its own.
            boolean isInJson = line.context().inJson()
                    && !lists.isEmpty()
                    && separator.isPresent()
                    && labels.contains(lists.get(0).label());
            return isInJson ? Optional.of(() -> read(line, lists, 0)) : Optional.empty();
        }

        @Override
        public void finish() {
            waitingAxis.ifPresent(this::passOn);
            waiting.ifPresent(damaged -> damaged.report(findings));
            waitingAxis = Optional.empty();
            waiting = Optional.empty();
        }
    }
}
