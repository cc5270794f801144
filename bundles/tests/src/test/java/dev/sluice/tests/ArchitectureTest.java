package dev.sluice.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import dev.sluice.host.BundleInfo;
import dev.sluice.host.Sluice;
import dev.sluice.host.bundle.SharedPackages;
import dev.sluice.testkit.TestHost;
import dev.sluice.transform.pass.PassDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md about who may depend on whom. */
class ArchitectureTest {
    private static final String[] FRAMEWORK = {
        "dev.sluice.ir..", "dev.sluice.transform..", "dev.sluice.plugin..", "dev.sluice.host..", "dev.sluice.launcher.."
    };
    /** A dialect may use only those before it. */
    private static final List<String> DIALECTS =
            List.of("ub arith math index cf func memref affine scf vector dlti llvm gpu nvvm nvgpu rocdl amdgpu"
                    .split(" ", -1));

    private static final Pattern NVIDIA = Pattern.compile("(?i)nvvm|nvgpu|nvidia|ptx|cuda");
    private static final Pattern AMD = Pattern.compile("(?i)rocdl|amdgpu|hsaco|rocm");

    private static JavaClasses framework;
    /** For each bundle, the others whose classes it uses. */
    private static Map<String, Set<String>> uses;

    @BeforeAll
    static void importClasses() {
        // Names are enough here, and following them would read the framework again for each bundle.
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        framework = new ClassFileImporter()
                .importPackages(
                        Stream.of(FRAMEWORK).map(name -> name.replace("..", "")).toList());
        Map<String, String> owners = new HashMap<>();
        Map<String, JavaClasses> classes = new TreeMap<>();
        for (BundleInfo bundle : TestHost.sluice().bundles()) {
            String name = bundle.name().substring(bundle.name().lastIndexOf('.') + 1);
            classes.put(
                    name,
                    new ClassFileImporter()
                            .importLocations(List.of(Location.of(bundle.file().toUri()))));
            classes.get(name).forEach(type -> owners.put(type.getPackageName(), name));
        }
        framework.forEach(type -> owners.put(type.getPackageName(), type.getPackageName()));
        uses = new TreeMap<>();
        classes.forEach((name, own) -> uses.put(
                name,
                own.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(dependency -> owners.get(dependency
                                .getTargetClass()
                                .getBaseComponentType()
                                .getPackageName()))
                        .filter(owner -> owner != null && !owner.equals(name))
                        .collect(Collectors.toCollection(TreeSet::new))));
    }

    @Test
    void theFrameworksDependenciesPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("ir")
                .definedBy(FRAMEWORK[0])
                .layer("transform")
                .definedBy(FRAMEWORK[1])
                .layer("plugin")
                .definedBy(FRAMEWORK[2])
                .layer("host")
                .definedBy(FRAMEWORK[3])
                .layer("launcher")
                .definedBy(FRAMEWORK[4])
                .whereLayer("launcher")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("host")
                .mayOnlyBeAccessedByLayers("launcher")
                .whereLayer("plugin")
                .mayOnlyBeAccessedByLayers("host", "launcher")
                .whereLayer("transform")
                .mayOnlyBeAccessedByLayers("plugin", "host", "launcher")
                .check(framework);
        noClasses()
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("dev.sluice..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(FRAMEWORK)))
                .check(framework);
    }

    @Test
    void bundlesUseOnlyTheSharedPackagesOfTheFramework() {
        assertThat(uses).isNotEmpty().allSatisfy((bundle, used) -> assertThat(used)
                .as(bundle)
                .filteredOn(owner -> owner.startsWith("dev.sluice."))
                .isSubsetOf(SharedPackages.SLUICE));
    }

    @Test
    void everyPublicPackageOfIrAndTransformIsShared() {
        assertThat(SharedPackages.SLUICE)
                .containsExactlyInAnyOrderElementsOf(framework.stream()
                        .map(JavaClass::getPackageName)
                        .filter(name ->
                                name.matches("dev\\.sluice\\.(plugin|(ir|transform).*)") && !name.endsWith(".impl"))
                        .collect(Collectors.toSet()));
    }

    @Test
    void dialectsUseOnlyEarlierDialects() {
        List<String> order = DIALECTS.stream().map(name -> name + "-dialect").toList();
        uses.forEach((bundle, used) -> {
            if (bundle.endsWith("-dialect")) {
                assertThat(order).contains(bundle);
                assertThat(used)
                        .as(bundle)
                        .filteredOn(uses::containsKey)
                        .isSubsetOf(order.subList(0, order.indexOf(bundle)));
            }
        });
    }

    @Test
    void onlyAVendorsOwnBundlesUseThatVendors() {
        for (Pattern vendor : List.of(NVIDIA, AMD)) {
            uses.forEach((bundle, used) -> {
                if (!vendor.matcher(bundle).find()) {
                    assertThat(used).as(bundle).noneMatch(vendor.asPredicate());
                }
            });
        }
    }

    @Test
    void theEmbeddingApiMentionsOnlyTheJdkAndOurOwnApi() {
        assertThat(framework.stream()
                        .filter(type -> type.getPackageName().equals("dev.sluice.host"))
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                        .map(JavaClass::getPackageName)
                        .distinct())
                .isNotEmpty()
                .allMatch(name -> name.matches("java\\..*|dev\\.sluice\\.(host|ir.*|transform.*)"));
    }

    @Test
    void theFrameworkNamesNoVendorPassOrOperationOfABundle() throws IOException {
        Sluice sluice = TestHost.sluice();
        Set<String> names = new HashSet<>(sluice.extensions().names(PassDefinition.class));
        // A pass whose name is one plain word, such as "inline", shares it with keywords.
        names.removeIf(name -> !name.contains("-"));
        sluice.bundles().stream()
                .flatMap(bundle -> bundle.dialects().stream())
                .forEach(dialect -> names.addAll(
                        sluice.newContext().definitions().findDialect(dialect).opNames()));
        Pattern literal = Pattern.compile("\"((?:\\\\.|[^\"\\\\])*+)\"");
        for (String module : List.of(
                "framework/ir",
                "framework/transform",
                "framework/plugin",
                "framework/api",
                "framework/host",
                "launcher")) {
            try (Stream<Path> files = Files.walk(Path.of("../..", module, "src/main"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    String code = Files.readString(file).replaceAll("(?s)/\\*.*?\\*/", "");
                    assertThat(code)
                            .as("%s", file)
                            .doesNotContainPattern(NVIDIA)
                            .doesNotContainPattern(AMD);
                    assertThat(literal.matcher(code)
                                    .results()
                                    .map(found -> found.group(1))
                                    .filter(names::contains))
                            .as("%s", file)
                            .isEmpty();
                }
            }
        }
    }
}
