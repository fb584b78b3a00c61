package dev.boardwalk.adapter.files.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.model.check.Place;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.port.out.AnswerReader;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.search.Budget;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ZipTest {
    private static final String ANSWER = "2 4 1 3\n";

    @TempDir
    Path folder;

    /** A zip on disk is read by its index, and one in a pipe from its start. */
    enum From {
        DISK,
        PIPE
    }

    private List<String> walk(From from, byte[] zip) throws IOException {
        return walk(from, zip, Budget.UNLIMITED);
    }

    /** Returns the name of each file that can be read as answers, and the message for each other one. */
    private List<String> walk(From from, byte[] zip, Budget budget) throws IOException {
        UserFile source = from == From.DISK
                ? new UserFile.OnDisk(Files.write(folder.resolve("c.zip"), zip).toString())
                : new UserFile.Piped("c.zip", new ByteArrayInputStream(zip));
        Messages english = new Messages(Language.EN);
        List<String> found = new ArrayList<>();
        new AnswerFileFinder().walk(source, budget, new AnswerReader.Visitor() {
            @Override
            public void file(Place place, AnswerFile file) {
                try (AnswerFile.QueensAnswers answers =
                        file.openQueens(ReadOptions.INFERRED, OptionalInt.empty(), Budget.UNLIMITED)) {
                    answers.forEach(answer -> {});
                    found.add(file.name());
                } catch (BadInputException e) {
                    found.add(english.say(e.explanation()));
                }
            }

            @Override
            public void folder(Place place) {}

            @Override
            public void noFiles(Place place, UnreadFile report) {
                found.add(english.say(report.why()));
            }
        });
        return found.stream()
                .map(line -> line.replace(folder + File.separator, ""))
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void entriesAreNamedByTheirPathAndHiddenOnesAreSkipped(From from) throws IOException {
        byte[] zip = new TestZip()
                .add("01\\", "")
                .add("./01\\out.txt", ANSWER)
                .add("01/.git/head", ANSWER)
                .add("__MACOSX/01/out.txt", ANSWER)
                .store("02.dat", new TestZip().add("../a.txt", ANSWER).bytes())
                .store("03.zip", new TestZip().bytes())
                .bytes();

        assertThat(walk(from, zip))
                .containsExactly(
                        "c.zip/01/out.txt", "c.zip/02.dat/a.txt", "c.zip/03.zip: this zip file holds no files.");
    }

    @ParameterizedTest
    @CsvSource({"张三/输出.txt, GBK", "郑伟/a.txt, GBK", "誠/a.txt, GBK", "张三/输出.txt, UTF-8", "Müller/a.txt, UTF-8"})
    void namesAreReadWithAndWithoutTheFlag(String name, Charset charset) throws IOException {
        byte[] unflagged = new TestZip(ISO_8859_1)
                .add(new String(name.getBytes(charset), ISO_8859_1), ANSWER)
                .bytes();
        for (From from : From.values()) {
            assertThat(walk(from, unflagged)).containsExactly("c.zip/" + name);
            assertThat(walk(from, new TestZip().add(name, ANSWER).bytes())).containsExactly("c.zip/" + name);
        }
    }

    @ParameterizedTest
    @EnumSource
    void documentsHoldNoAnswerAndOtherArchivesCannotBeRead(From from) throws IOException {
        byte[] zip = new TestZip()
                .store("a.JAR", new TestZip().add("a.txt", ANSWER).bytes())
                .store(
                        "report",
                        new TestZip().add("[Content_Types].xml", ANSWER).bytes())
                .store("b.rar", "Rar!\032\007\000".getBytes(ISO_8859_1))
                .store("c", "7z\274\257\047\034".getBytes(ISO_8859_1))
                .store("d.zip", new byte[9])
                .bytes();

        assertThat(walk(from, zip))
                .zipSatisfy(
                        List.of(
                                "a.JAR: no answer",
                                "report: no answer",
                                "b.rar: this is an archive",
                                "c: this is an archive",
                                "d.zip: this zip file is damaged"),
                        (found, start) -> assertThat(found).startsWith("c.zip/" + start));
    }

    @ParameterizedTest
    @EnumSource
    void aZipThatIsCutAnywhereIsReported(From from) throws IOException {
        byte[] zip = new TestZip()
                .store("01.zip", new TestZip().add("a.txt", ANSWER).bytes())
                .add("02.txt", ANSWER)
                .bytes();

        for (int length = 0; length < zip.length; length++) {
            assertThat(walk(from, Arrays.copyOf(zip, length)))
                    .as("cut at %d", length)
                    .last()
                    .asString()
                    .startsWith("c.zip: this zip file is damaged");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aChangedByteIsNoticedEvenWhereNobodyReads(From from) throws IOException {
        byte[] zip = new TestZip().store(".hidden", ANSWER.getBytes(UTF_8)).bytes();
        zip[indexOf(zip, ANSWER)]++;

        assertThat(walk(from, zip)).singleElement().asString().contains("damaged", "CRC");
    }

    @ParameterizedTest
    @EnumSource
    void aPasswordIsReported(From from) throws IOException {
        byte[] zip = new TestZip().store("a.txt", ANSWER.getBytes(UTF_8)).bytes();
        // The lowest bit of the flags means encrypted, in the entry's header and in the index.
        zip[6] |= 1;
        zip[indexOf(zip, "PK\1\2") + 8] |= 1;

        assertThat(walk(from, zip)).singleElement().asString().contains("needs a password");
    }

    @ParameterizedTest
    @EnumSource
    void aDeclaredSizePastTheLimitIsRefusedUnread(From from) throws IOException {
        byte[] zip = new TestZip().store("a.txt", ANSWER.getBytes(UTF_8)).bytes();
        ByteBuffer.wrap(zip)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(22, 1_000_000_001)
                .putInt(indexOf(zip, "PK\1\2") + 24, 1_000_000_001);

        assertThat(walk(from, zip)).singleElement().asString().contains("at most 1 GB together");
    }

    @Test
    void theBytesOfAllNestedZipsCountEvenIfNobodyReadsThem() throws IOException {
        byte[] inner =
                new TestZip().addZeros(".zeros", 101).add("a.txt", ANSWER).bytes();
        TestZip zip = new TestZip();
        for (int i = 0; i < 11; i++) {
            zip.store(i + ".zip", inner);
        }

        assertThat(walk(From.DISK, zip.bytes()))
                .contains("c.zip/8.zip/a.txt")
                .last()
                .asString()
                .startsWith("c.zip/9.zip/.zeros: the files in a zip may have at most 1 GB");
    }

    @ParameterizedTest
    @EnumSource
    void tooManyEntriesAreRefused(From from) throws IOException {
        TestZip zip = new TestZip();
        for (int i = 0; i <= 50_000; i++) {
            zip.store(i + "/", new byte[0]);
        }

        assertThat(walk(from, zip.bytes())).containsExactly("c.zip: a zip may hold at most 50,000 files.");
    }

    @Test
    void zipsMayBeNestedFiveDeep() throws IOException {
        byte[] zip = ANSWER.getBytes(UTF_8);
        for (int depth = 1; depth <= 5; depth++) {
            zip = new TestZip().store("z", zip).bytes();
        }

        assertThat(walk(From.DISK, zip)).containsExactly("c.zip/z/z/z/z/z");
        assertThat(walk(From.DISK, new TestZip().store("z", zip).bytes()))
                .containsExactly("c.zip/z/z/z/z/z: zip files may be nested at most 5 deep.");
    }

    @ParameterizedTest
    @EnumSource
    void theTimeLimitHoldsWithinAnEntryThatNobodyReads(From from) throws IOException {
        byte[] zip = new TestZip().addZeros(".zeros", 5).bytes();
        AtomicInteger asked = new AtomicInteger();

        assertThatThrownBy(() -> walk(from, zip, () -> asked.incrementAndGet() > 100))
                .isInstanceOf(OutOfTimeException.class);
    }

    private static int indexOf(byte[] zip, String text) {
        return new String(zip, ISO_8859_1).indexOf(text);
    }
}
