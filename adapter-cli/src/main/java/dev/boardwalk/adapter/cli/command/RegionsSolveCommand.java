package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.output.ExplanationText;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.adapter.cli.output.RegionPainter;
import dev.boardwalk.adapter.cli.svg.PuzzleSvg;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.Analysis;
import dev.boardwalk.application.model.puzzle.RegionFile;
import dev.boardwalk.application.notation.RegionIds;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.regions.RegionBoard;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code regions solve} command shows each region board as it was read, with its solution and its level. */
@Command(name = "solve")
final class RegionsSolveCommand implements Subcommand {
    private final SolvePuzzles solvePuzzles;
    private final OpenBoards boards;
    private boolean wroteABoard;

    @Mixin
    final RegionBoardOptions source = new RegionBoardOptions();

    @Option(names = "--explain")
    boolean explain;

    @Inject
    RegionsSolveCommand(SolvePuzzles solvePuzzles, OpenBoards boards) {
        this.solvePuzzles = solvePuzzles;
        this.boards = boards;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Format format = invocation.format(Format.TEXT, Format.JSON, Format.SVG);
        if (format == Format.SVG && explain) {
            throw new BadInputException("cli.not-together", "--explain", "--format svg");
        }
        RegionFile file = source.open(invocation, boards);
        if (format == Format.SVG && file.entries().size() > 1) {
            throw new BadInputException(
                    "cli.regions.one-picture", file.entries().size());
        }
        return RegionBoardOptions.forEach(
                file, invocation, format, () -> {}, board -> solve(invocation, format, board));
    }

    private ExitCode solve(Invocation invocation, Format format, RegionBoard board) {
        Optional<AnalysisReport> report = solvePuzzles
                .solve(board, explain, invocation.timeout())
                .map(analysis -> new AnalysisReport(analysis, explain));
        List<List<Square>> solutions =
                report.map(found -> found.analysis().solutions()).orElse(List.of());
        SearchEnding ending = report.isEmpty()
                ? SearchEnding.GAVE_UP
                : solutions.isEmpty()
                        ? SearchEnding.impossible(Reason.of("exhausted", "puzzle.no-solution"))
                        : SearchEnding.FOUND;
        SquareNotation notation = SquareNotation.forQueens(board.size(), invocation.coords());
        switch (format) {
            case JSON -> {
                JsonLines json = new JsonLines(invocation.out())
                        .begin()
                        .put("id", RegionIds.of(board))
                        .put("n", board.size())
                        .putStrings("regions", board.rows());
                ending.putInto(json);
                report.ifPresent(found -> found.putInto(json));
                json.end();
            }
            case SVG -> {
                PuzzleSvg.board(
                        invocation.out(),
                        RegionIds.of(board),
                        board,
                        solutions.isEmpty() ? List.of() : solutions.get(0),
                        notation);
                if (solutions.size() > 1) {
                    invocation.warn(Message.of("cli.regions.one-of-several"));
                }
            }
            default -> writeText(invocation, board, report.filter(found -> !solutions.isEmpty() || explain), notation);
        }
        return ending.report(invocation, notation);
    }

    /** The bare board comes first unless its one solution shows it anyway. */
    private void writeText(
            Invocation invocation, RegionBoard board, Optional<AnalysisReport> report, SquareNotation notation) {
        Output out = invocation.out();
        RegionPainter painter = new RegionPainter(out, notation, invocation.streams());
        out.text(wroteABoard ? "\n" : "").line(RegionIds.of(board));
        wroteABoard = true;
        if (report.isEmpty() || explain) {
            painter.paint(board, List.of());
        }
        if (report.isEmpty()) {
            return;
        }
        Analysis analysis = report.get().analysis();
        ExplanationText.write(out, analysis.deductions(), invocation.messages(), notation);
        report.get().writeContradiction(invocation, notation);
        for (int i = 0; i < analysis.solutions().size(); i++) {
            out.line(i == 0 ? invocation.messages().say(report.get().verdict()) : "");
            painter.paint(board, analysis.solutions().get(i));
        }
    }
}
