package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.model.puzzle.Variant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The option {@code --stars}, which chooses among the variants of a puzzle. Only a puzzle that has several offers it. */
final class StarsOption {
    @Option(names = "--stars", paramLabel = "K")
    @Nullable
    String stars;

    private final PuzzleTypes types;

    StarsOption(PuzzleTypes types) {
        this.types = types;
    }

    /** Adds the option to a command such as {@code regions solve}. */
    void offerIn(CommandSpec command) {
        if (types.variants(command.parent().name()).size() > 1) {
            command.addMixin("stars", CommandSpec.forAnnotatedObject(this));
        }
    }

    /** The variant that the option names among those of a command's puzzle, or else the usual one. */
    Variant variant(Invocation invocation) {
        return among(types.variants(invocation.group()));
    }

    /** The same, for a command that takes any puzzle. */
    Variant ofAnyPuzzle() {
        return among(types.all());
    }

    private Variant among(List<PuzzleType> variants) {
        String text = stars;
        if (text == null) {
            return new Variant(variants.get(0), /* isChosen= */ false);
        }
        int wanted = OptionValues.parseOption("--stars", () -> Limit.STARS.parse(text));
        return new Variant(
                variants.stream()
                        .filter(type -> type.stars() == wanted)
                        .findFirst()
                        .orElseThrow(),
                /* isChosen= */ true);
    }
}
