package dev.boardwalk.bootstrap;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("dev.boardwalk");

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
    void adaptersReachUseCasesThroughPorts() {
        noClasses()
                .that()
                .resideInAPackage("..adapter..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..application.play..", "..application.solve..", "..application.count..")
                .check(CODE);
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
}
