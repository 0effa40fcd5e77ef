package org.minihadoop.shell;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The dependency rules of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.minihadoop");

    private static final String[] DFS_SERVERS = ours("dfs.namenode", "dfs.datanode");
    private static final String[] YARN_SERVERS = ours("yarn.resourcemanager", "yarn.nodemanager");
    private static final String[] SERVER_PARTS = ours("common.network", "common.http", "common.store", "dfs.web");

    @Test
    void commonKnowsNothingOfWhatStandsOnIt() {
        forbid(ours("common"), ours("dfs", "yarn", "mapreduce", "shell", "testkit"));
    }

    @Test
    void theFileSystemKnowsNothingOfYarn() {
        forbid(ours("dfs"), ours("yarn", "mapreduce", "shell", "testkit"));
    }

    @Test
    void yarnUsesOnlyTheClientOfTheFileSystem() {
        forbid(ours("yarn"), DFS_SERVERS);
        forbid(ours("yarn"), ours("mapreduce", "shell", "testkit"));
    }

    @Test
    void mapReduceUsesOnlyTheTwoClients() {
        forbid(ours("mapreduce"), DFS_SERVERS);
        forbid(ours("mapreduce"), YARN_SERVERS);
        forbid(ours("mapreduce"), ours("shell", "testkit"));
    }

    @Test
    void noDaemonReachesIntoAnother() {
        forbid(ours("dfs.namenode"), ours("dfs.datanode"));
        forbid(ours("dfs.datanode"), ours("dfs.namenode"));
        forbid(ours("yarn.resourcemanager"), ours("yarn.nodemanager"));
        forbid(ours("yarn.nodemanager"), ours("yarn.resourcemanager"));
    }

    @Test
    void noClientPullsInRocksDbOrAServer() {
        var serverCode = resideInAnyPackage(DFS_SERVERS)
                .or(resideInAnyPackage(YARN_SERVERS))
                .or(resideInAnyPackage(SERVER_PARTS))
                .or(resideInAnyPackage("io.netty..", "org.rocksdb.."));
        noClasses()
                .that(not(serverCode))
                .and()
                .resideOutsideOfPackages(ours("shell", "testkit", "mapreduce.history"))
                .should()
                .dependOnClassesThat(serverCode)
                .check(PRODUCT);
    }

    @Test
    void theExamplesUseOnlyThePublicApiAndItOnlyTheJdk() {
        classes()
                .that()
                .resideInAnyPackage(ours("mapreduce.api", "mapreduce.examples"))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "java..",
                        "org.jspecify..",
                        "org.minihadoop.mapreduce.api..",
                        "org.minihadoop.mapreduce.examples..")
                .check(PRODUCT);
    }

    @Test
    void decisionsHoldNoSocketThreadOrProtobufType() {
        noClasses()
                .that()
                .resideInAnyPackage(ours(
                        "dfs.namenode.namespace",
                        "dfs.namenode.operations",
                        "dfs.namenode.healing",
                        "dfs.namenode.leases",
                        "yarn.resourcemanager.scheduler",
                        "yarn.resourcemanager.applications",
                        "mapreduce.engine.control"))
                .should()
                .dependOnClassesThat()
                .haveNameMatching("(com\\.google\\.protobuf|io\\.netty|java\\.nio\\.channels|.*\\.wire)\\..*"
                        + "|java\\.net\\.(Server)?Socket|java\\.lang\\.Thread|java\\.util\\.concurrent\\..*Executor.*")
                .check(PRODUCT);
    }

    @Test
    void noHadoopCodeIsInside() {
        forbid(new String[] {"org.minihadoop.."}, new String[] {"org.apache.hadoop.."});
    }

    @Test
    void everyPackageIsDescribedAndCheckedForNulls() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
                .allSatisfy(each -> assertThat(each.isAnnotatedWith(NullMarked.class))
                        .as("%s has a @NullMarked package-info", each)
                        .isTrue());
    }

    private static void forbid(String[] users, String[] used) {
        noClasses()
                .that()
                .resideInAnyPackage(users)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .check(PRODUCT);
    }

    private static String[] ours(String... packages) {
        return Arrays.stream(packages)
                .map(name -> "org.minihadoop." + name + "..")
                .toArray(String[]::new);
    }
}
