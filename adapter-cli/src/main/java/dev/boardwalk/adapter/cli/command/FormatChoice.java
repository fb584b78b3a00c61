package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.UserInput;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Chooses the format of a result, from {@code --format} or else from the ending of the name after {@code --output}. For
 * example, {@code --output tour.svg} alone chooses SVG.
 *
 * @param named the value of {@code --format}, if it was given
 * @param ending the file name's ending in lower case, which is empty if there is none
 */
record FormatChoice(Optional<String> named, String ending) {
    private static final List<Format> WITH_AN_ENDING =
            List.of(Format.CSV, Format.XLSX, Format.JSON, Format.SVG, Format.PNG, Format.PDF, Format.DOT);

    /** A file with the ending of one of these must hold that format, or no program could open it. */
    private static final List<Format> EXCLUSIVE = List.of(Format.SVG, Format.PNG, Format.PDF, Format.XLSX);

    /** Other programs would take a file with such an ending for a picture, a document or an archive, and fail on it. */
    private static final List<String> NOT_TEXT =
            List.of(("jpg jpeg gif bmp webp tif tiff heic ico eps ps xlsm xls ods docx doc odt rtf"
                            + " pptx ppt odp zip gz tgz tar bz2 xz 7z rar")
                    .split(" "));

    static FormatChoice of(Optional<String> named, Optional<String> outputFile) {
        return new FormatChoice(
                named,
                outputFile
                        .filter(name -> name.contains("."))
                        .map(name -> name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT))
                        .orElse(""));
    }

    /** Whether the command's SVG is to be turned into a PNG. */
    boolean wantsPng() {
        return named.map(UserInput::normalize).orElse(ending).equals(endingOf(Format.PNG));
    }

    /** Returns the chosen format, which must be one of those offered. The first of them is the default. */
    Format among(List<Format> offered) {
        if (NOT_TEXT.contains(ending)) {
            throw wrongEnding(offered);
        }
        if (named.isPresent()) {
            Format chosen = OptionValues.choice("--format", named.get(), offered);
            if (EXCLUSIVE.stream().anyMatch(format -> endingOf(format).equals(ending) && format != chosen)) {
                throw wrongEnding(List.of(chosen));
            }
            return chosen;
        }
        Format format = WITH_AN_ENDING.stream()
                .filter(candidate -> endingOf(candidate).equals(ending))
                .findFirst()
                .orElse(offered.get(0));
        if (!offered.contains(format)) {
            throw wrongEnding(offered);
        }
        return format;
    }

    private BadInputException wrongEnding(List<Format> offered) {
        String possible = WITH_AN_ENDING.stream()
                .filter(offered::contains)
                .map(format -> ", ." + endingOf(format))
                .collect(Collectors.joining());
        return new BadInputException("cli.output-ending", ending, ".txt" + possible);
    }

    private static String endingOf(Format format) {
        return format.name().toLowerCase(Locale.ROOT);
    }
}
