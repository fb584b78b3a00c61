package dev.boardwalk.application.marking;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Knows the usual parts of the names that people give to files and folders, such as {@code 0020260001_张三_报告.docx}. */
final class Names {
    private static final String ARCHIVES = "zip|rar|7z|tgz|tar|(?:tar\\.)?(?:gz|bz2|xz)";

    /** Only known endings are taken off, since the "last" of {@code first.last} is none. */
    private static final Pattern ENDING = Pattern.compile(
            "(?i)(?<=.)\\.(?:" + ARCHIVES
                    + "|txt|text|out|log|dat|md|csv|tsv|json|xml|html?|rtf|docx?|odt|wps|pdf|ipynb|xlsx?|pptx?"
                    + "|png|jpe?g|gif|bmp|webp|heic|svg|mp4|mov|c|cc|cpp|cxx|h|hpp|cs|java|kt|py|js|ts|go|rs|rb|php|pl|m|pas|sh|exe|jar|class|o|obj)$");

    /** Five digits or more, as in {@code PB20000001}, {@code A0123456X} and {@code 2026-00001}. A course's {@code COMP10001} is none. */
    private static final Pattern ID = Pattern.compile(
            "(?<![A-Za-z\\d])[A-Za-z]{0,2}(?:\\d{2,4}-\\d{4,}+|\\d{5,}+)(?:[A-Z](?![A-Za-z]))?|\\d{7,}+");

    /** Words that say what a file or folder holds, and so are nobody's name. */
    private static final Pattern COMMON_WORD = Pattern.compile(
            "(?i)(?:main|out|output|results?|answers?|solutions?|n?queens?|eight|knights?|tours?|report|readme|src|source|code"
                    + "|bin|build|docs?|tests?|lib|include|debug|release|target|img|images|screenshots?|makefile|final|lab|hw|homework|expected|example|sample|notes?|part)++");

    /** Chinese has no spaces, so these are cut out of the middle of a name. */
    private static final Pattern COMMON_IN_CHINESE =
            Pattern.compile("的?(?:实验[一二三四五六七八九十]?|报告|源?代码|程序|运行|结果|输出|截图|八?皇后|问题|作业)");

    private Names() {}

    static boolean isArchive(String name) {
        return name.matches("(?is).+\\.(?:" + ARCHIVES + ")");
    }

    static boolean isReadme(String name) {
        return name.matches("(?is)read[ _-]?me(?:\\P{L}.*)?");
    }

    static String withoutEnding(String name) {
        return ENDING.matcher(name).replaceFirst("");
    }

    /** The longest part of a name that could be a student's number, or else the empty text. */
    static String idIn(String name) {
        return ID.matcher(name)
                .results()
                .map(found -> found.group())
                .max(Comparator.comparingInt(String::length))
                .orElse("");
    }

    /** The words of a name that may be a person's. They are in lower case, and are none for {@code lab3_output}. */
    static List<String> personIn(String name) {
        return Stream.of(COMMON_IN_CHINESE
                        .matcher(ID.matcher(name).replaceAll(" "))
                        .replaceAll(" ")
                        .split("[^\\p{L}\\p{M}]++", -1))
                .filter(word -> !word.isEmpty() && !COMMON_WORD.matcher(word).matches())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    /** Whether a name only says what a file or folder holds, as {@code src} and {@code output2} do. */
    static boolean isCommon(String name) {
        return personIn(name).isEmpty() && idIn(name).isEmpty() && name.chars().anyMatch(Character::isLetter);
    }
}
