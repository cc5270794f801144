package com.example.fixed;

import dev.sluice.testkit.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class MlirFilesTest {
    @TestFactory
    Stream<DynamicTest> files() {
        return FileTests.under(Path.of("src/test/mlir"));
    }
}
