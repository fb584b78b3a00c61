package dev.boardwalk.bootstrap;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.util.Modules;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import dev.boardwalk.adapter.cli.command.GameLoop;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.adapter.cli.play.JsonGameWriter;
import dev.boardwalk.adapter.cli.play.TextGameWriter;
import dev.boardwalk.adapter.files.store.SavedGameFile;
import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.play.Progress;
import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.play.RecentGames;
import dev.boardwalk.application.play.Referee;
import dev.boardwalk.application.play.ScoreTable;
import dev.boardwalk.application.port.out.ResultFiles;
import dev.boardwalk.application.port.out.SettingsStore;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.application.puzzle.QueensPuzzles;
import dev.boardwalk.application.puzzle.RegionPuzzles;
import dev.boardwalk.domain.deduction.Deduction;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.Rule;
import dev.boardwalk.domain.deduction.SquareSet;
import dev.boardwalk.domain.deduction.Unit;
import dev.boardwalk.domain.game.GameBoard;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.KnightBoard;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.UnvisitedSquares;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.QueensTree;
import dev.boardwalk.domain.queens.SolutionFamily;
import dev.boardwalk.domain.queens.local.LocalStep;
import dev.boardwalk.domain.regions.RegionBoard;
import dev.boardwalk.domain.search.Outcome;
import dev.boardwalk.domain.search.StepKind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("dev.boardwalk");

    /** The domain's values cross the ports, so front ends may read them. Its solvers are for the use cases alone. */
    private static final DescribedPredicate<JavaClass> DOMAIN_VALUES = resideInAnyPackage(
                    "..domain.board", "..domain.game")
            .or(belongToAnyOf(
                    Outcome.class,
                    StepKind.class,
                    QueensProblem.class,
                    Placement.class,
                    SolutionFamily.class,
                    NoSolution.class,
                    Level.class,
                    PuzzleBoard.class,
                    RegionBoard.class,
                    Deduction.class,
                    Rule.class,
                    SquareSet.class,
                    Unit.class,
                    QueensTree.Flags.class,
                    LocalStep.class,
                    TourProblem.class,
                    KnightBoard.class,
                    UnvisitedSquares.class,
                    Tour.class,
                    NoTour.class,
                    MoveOrder.class,
                    Jumps.class));

    @Test
    void theDomainNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("..domain..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "..domain..",
                        "java.lang..",
                        "java.util",
                        "java.util.function",
                        "java.util.stream",
                        "java.util.random",
                        "java.util.concurrent.atomic",
                        "java.math",
                        "java.nio",
                        "jdk.incubator.vector",
                        "org.jspecify..",
                        "")
                .check(CODE);
    }

    @Test
    void theDomainReadsNoClockAndStartsNoThread() {
        noClasses()
                .that()
                .resideInAPackage("..domain..")
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class)
                .check(CODE);
    }

    @Test
    void theApplicationKnowsNoAdapterAndNoFramework() {
        classes()
                .that()
                .resideInAPackage("..application..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "..application..", "..domain..", "java..", "jakarta.inject", "org.slf4j", "org.jspecify..", "")
                .check(CODE);
    }

    @Test
    void noAdapterKnowsAnother() {
        slices().matching("dev.boardwalk.adapter.(*)..")
                .should()
                .notDependOnEachOther()
                .check(CODE);
    }

    @Test
    void frontEndsUseOnlyTheInboundPortsTheModelNotationAndText() {
        classes()
                .that()
                .resideInAnyPackage("..adapter.cli..", "..adapter.tui..")
                .should()
                .onlyDependOnClassesThat(resideOutsideOfPackage("dev.boardwalk..")
                        .or(resideInAnyPackage(
                                "..adapter..",
                                "..application.port.in",
                                "..application.model..",
                                "..application.notation",
                                "..application.text.."))
                        .or(DOMAIN_VALUES)
                        // A use case would only forward the calls for the file of a result, the time of --timeout and
                        // the settings.
                        .or(belongToAnyOf(ResultFiles.class, Ticker.class, SettingsStore.class)))
                .check(CODE);
    }

    @Test
    void theOtherAdaptersUseOnlyTheOutboundPortsTheModelNotationAndText() {
        classes()
                .that()
                .resideInAnyPackage("..adapter.files..", "..adapter.spark..")
                .should()
                .onlyDependOnClassesThat(resideOutsideOfPackage("..application..")
                        .or(resideInAnyPackage(
                                "..application.port.out",
                                "..application.model..",
                                "..application.notation",
                                "..application.text..")))
                .check(CODE);
    }

    @Test
    void portsAreInterfaces() {
        classes().that().resideInAPackage("..port.out").should().beInterfaces().check(CODE);
        // An inbound port may keep its own requests and results nested in it.
        classes()
                .that()
                .resideInAPackage("..port.in")
                .and()
                .areTopLevelClasses()
                .should()
                .beInterfaces()
                .check(CODE);
    }

    @Test
    void noCommandWritesJson() {
        noClasses()
                .that()
                .resideInAPackage("..cli.command")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(JsonLines.class)
                .check(CODE);
    }

    @Test
    void theApplicationOpensNoFileAndDecodesNoBytes() {
        noClasses()
                .that()
                .resideInAPackage("..application..")
                .should()
                .dependOnClassesThat(resideInAPackage("java.nio..")
                        .or(resideInAPackage("java.io")
                                .and(not(belongToAnyOf(
                                        InputStream.class,
                                        OutputStream.class,
                                        IOException.class,
                                        Serializable.class)))))
                .orShould()
                .callMethodWhere(target(owner(assignableTo(InputStream.class).or(assignableTo(OutputStream.class)))))
                .check(CODE);
    }

    @Test
    void sharedCodeNeverAsksWhichGameItHolds() {
        noClasses()
                .that(belongToAnyOf(
                                Referee.class,
                                RecentGames.class,
                                ScoreTable.class,
                                SavedGameFile.class,
                                GameLoop.class,
                                TextGameWriter.class,
                                JsonGameWriter.class,
                                GameOpener.class,
                                Progress.class)
                        .or(simpleName("GameView"))
                        .or(simpleName("ClockMode"))
                        .or(simpleName("PointsMode"))
                        .or(simpleName("GamePainter")))
                .should()
                .dependOnClassesThat(resideInAnyPackage("..domain.queens..", "..domain.regions..", "..domain.knight..")
                        .or(belongToAnyOf(QueensMatches.class, KnightMatches.class)))
                .check(CODE);
    }

    @Test
    void onlyTheRegistryKnowsTheTypesOfPuzzle() {
        noClasses()
                .that(not(belongToAnyOf(Plugins.class, QueensPuzzles.class, RegionPuzzles.class)))
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(QueensPuzzles.class, RegionPuzzles.class)
                .check(CODE);
    }

    @Test
    void everyGameAndSearchHasItsClassInEveryModule() {
        List<GameKind> kinds = Guice.createInjector(new BoardwalkModule())
                .getInstance(GameKinds.class)
                .all();
        assertThat(CODE.get(GameBoard.class).getAllSubclasses())
                .allMatch(board -> kinds.stream().anyMatch(kind -> board.isAssignableTo(kind.boardClass())));
        assertThat(WiringGaps.in(Modules.EMPTY_MODULE)).isEmpty();
    }

    @Test
    void onlyBootstrapKnowsGuiceAndLogback() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..bootstrap..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.google..", "ch.qos..", "..bootstrap..")
                .check(CODE);
    }

    @Test
    void nothingPrintsOrLogsBehindTheFrontEndsBacks() {
        GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(CODE);
        // The static factory would start Logback with its default, which writes to stdout.
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveFullyQualifiedName("org.slf4j.LoggerFactory")
                .check(CODE);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.boardwalk.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CODE.stream().map(JavaClass::getPackage).distinct())
                .allMatch(found -> found.isAnnotatedWith(NullMarked.class));
    }

    /** Most ports are bound lazily, so Guice itself would find a missing binding only when a user needs it. */
    @Test
    void everyBindingCanBeMade() {
        Injector injector = Guice.createInjector(new BoardwalkModule());

        assertThat(injector.getBindings().keySet())
                .allSatisfy(key -> assertThat(injector.getInstance(key)).isNotNull());
    }
}
