package pongway;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.time.LocalTime;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.life.Size;
import pongway.show.Frame;

class ArchitectureTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .importUrl(Frame.class.getProtectionDomain().getCodeSource().getLocation());

  @ParameterizedTest
  @CsvSource({
    "io, ''",
    "life, ''",
    "seed, life io",
    "show, life seed",
    "led, life show",
    "pi, io",
    "output, life show led pi io",
    "config, life seed show led pi output io",
    "control, life seed show led pi config io",
    "service, life seed show led pi output config control io"
  })
  void aPackageImportsOnlyThoseAboveIt(String name, String allowed) {
    String[] forbidden =
        Stream.of(
                "io", "life", "seed", "show", "led", "pi", "output", "config", "control", "service",
                "cli")
            .filter(other -> !other.equals(name) && !List.of(allowed.split(" ")).contains(other))
            .map(other -> "pongway." + other + "..")
            .toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage("pongway." + name + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(forbidden)
        .check(SOURCE);
  }

  @Test
  void lifeShowAndLedKnowNoFileThreadClockOrDevice() {
    noClasses()
        .that()
        .resideInAnyPackage("pongway.life..", "pongway.show..", "pongway.led")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.io..", "java.nio.file..", "java.net..", "com..", "org.slf4j..")
        .orShould()
        // A future is only a value that comes later. What runs threads stays outside.
        .dependOnClassesThat(
            JavaClass.Predicates.resideInAPackage("java.util.concurrent..")
                .and(
                    DescribedPredicate.not(
                        JavaClass.Predicates.belongToAnyOf(
                            CompletableFuture.class, Executor.class))))
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(Thread.class)
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(LocalTime.class, "now")
        .check(SOURCE);
  }

  @Test
  void everyPackageIsNullChecked() {
    classes()
        .should()
        .resideInAnyPackage(
            SOURCE.stream()
                .map(type -> type.getPackage())
                .filter(each -> each.isAnnotatedWith("org.jspecify.annotations.NullMarked"))
                .map(each -> each.getName())
                .distinct()
                .toArray(String[]::new))
        .check(SOURCE);
  }

  @Test
  void theLibraryNeedsNoneOfTheOptionalDependencies() {
    classes()
        .that()
        .resideInAnyPackage(
            "pongway.io",
            "pongway.life",
            "pongway.show",
            "pongway.led",
            "pongway.output..",
            "pongway.pi..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "pongway..",
            "java..",
            "javax..",
            "org.w3c.dom",
            "org.jspecify..",
            "com.pi4j..",
            "com.sun.jna..",
            "com.github.mbelling..",
            "org.slf4j",
            "")
        .check(SOURCE);
  }

  @Test
  void noPackageIsInACycle() {
    slices().matching("pongway.(**)").should().beFreeOfCycles().check(SOURCE);
  }

  @Test
  void theDriverKnowsNothingOfLife() {
    noClasses()
        .that()
        .resideInAnyPackage("pongway.show", "pongway.led", "pongway.output..", "pongway.pi..")
        .should()
        .dependOnClassesThat(
            JavaClass.Predicates.resideInAnyPackage(
                    "pongway.seed..", "pongway.life..", "pongway.show.*..")
                .and(DescribedPredicate.not(JavaClass.Predicates.type(Size.class))))
        .check(SOURCE);
  }
}
