package dev.sluice.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.definition.Definitions;
import dev.sluice.ir.definition.Groups;
import dev.sluice.ir.definition.LoadedDialect;
import dev.sluice.ir.definition.OpDefinition;
import dev.sluice.testkit.TestHost;
import dev.sluice.testkit.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The GPU dialects have exactly the operations, types and attributes that MLIR 22's own records declare. */
class InventoryTest {
    /** Newer MLIR gives MFMA these as attributes, and we take both spellings. */
    private static final Set<String> MFMA_ADDITIONS = Set.of("cbsz?", "abid?", "blgp?", "opselA?", "opselB?");

    private final Definitions definitions = TestHost.sluice().newContext().definitions();
    private JsonObject records;

    @ParameterizedTest
    @CsvSource({
        "gpu, GPU/IR/GPUOps.td",
        "nvvm, LLVMIR/NVVMOps.td",
        "nvgpu, NVGPU/IR/NVGPUOps.td",
        "rocdl, LLVMIR/ROCDLOps.td",
        "amdgpu, AMDGPU/IR/AMDGPU.td"
    })
    void matches(String dialect, String file) throws IOException {
        Path include = Tools.require("mlir-tblgen")
                .toRealPath()
                .resolveSibling("../include")
                .normalize();
        Path source = include.resolve("mlir/Dialect/" + file);
        assumeTrue(
                Files.exists(source) || System.getenv("SLUICE_REQUIRE_TOOLS") != null,
                "skipped, since MLIR's headers are not installed");
        List<String> arguments = List.of("--dump-json", "-I", include.toString(), source.toString());
        records = JsonParser.parseString(Tools.run("llvm-tblgen", arguments, new byte[0])
                        .orFail()
                        .text())
                .getAsJsonObject();

        Map<String, String> expected = new TreeMap<>();
        definedIn(dialect, "Op", "opDialect")
                .forEach(op -> expected.put(dialect + "." + op.get("opName").getAsString(), shapeOf(op)));
        LoadedDialect ours = definitions.findDialect(dialect);
        assertThat(ours).as("the dialect " + dialect).isNotNull();
        List<String> problems = new ArrayList<>();
        expected.forEach((name, shape) -> {
            OpKind kind = definitions.findOp(name);
            String found = kind == null ? "missing" : shapeOf(kind);
            if (!found.equals(shape)) {
                problems.add(name + " is " + found + (kind == null ? "" : ", but should be " + shape));
            }
        });
        ours.opNames().stream()
                .filter(name -> !expected.containsKey(name))
                .forEach(name -> problems.add(name + " is not in MLIR"));
        mnemonics(dialect, "TypeDef")
                .filter(name -> ours.findType(name) == null)
                .forEach(name -> problems.add("the type " + name + " is missing"));
        mnemonics(dialect, "AttrDef")
                .filter(name -> ours.findAttribute(name) == null)
                .forEach(name -> problems.add("the attribute " + name + " is missing"));
        assertThat(expected).isNotEmpty();
        assertThat(String.join("\n", problems)).isEmpty();
    }

    private Stream<JsonObject> definedIn(String dialect, String recordClass, String dialectField) {
        return items(records.getAsJsonObject("!instanceof").get(recordClass))
                .map(name -> records.getAsJsonObject(name.getAsString()))
                .filter(record -> resolve(record.get(dialectField))
                        .get("name")
                        .getAsString()
                        .equals(dialect));
    }

    private Stream<String> mnemonics(String dialect, String recordClass) {
        return definedIn(dialect, recordClass, "dialect")
                .filter(record -> !record.get("mnemonic").isJsonNull())
                .map(record -> record.get("mnemonic").getAsString());
    }

    private static Stream<JsonElement> items(@Nullable JsonElement array) {
        return array == null ? Stream.empty() : array.getAsJsonArray().asList().stream();
    }

    /** The record behind a reference, less any wrapper that only adds effects. */
    private JsonObject resolve(JsonElement reference) {
        JsonObject record =
                records.getAsJsonObject(reference.getAsJsonObject().get("def").getAsString());
        return isA(record, "OpVariable") ? resolve(record.get("constraint")) : record;
    }

    private static boolean isA(JsonObject record, String... classes) {
        return items(record.get("!superclasses"))
                .anyMatch(name -> List.of(classes).contains(name.getAsString()));
    }

    /** Operands by name and arity, attributes by name and whether they may be absent, and the others by arity. */
    private String shapeOf(JsonObject op) {
        List<String> operands = new ArrayList<>();
        Set<String> attributes = new TreeSet<>();
        for (JsonElement pair : op.getAsJsonObject("arguments").getAsJsonArray("args")) {
            List<JsonElement> argument = items(pair).toList();
            JsonObject rule = resolve(argument.get(0));
            String name = argument.get(1).isJsonNull()
                    ? "operand" + operands.size()
                    : argument.get(1).getAsString();
            if (isA(rule, "TypeConstraint")) {
                operands.add(name + arityOf(rule));
            } else {
                attributes.add(name
                        + ((rule.has("isOptional") && rule.get("isOptional").getAsInt() == 1) || isA(rule, "UnitProp")
                                ? "?"
                                : ""));
            }
        }
        List<List<String>> others = Stream.of("results", "regions", "successors")
                .map(field -> items(op.getAsJsonObject(field).get("args"))
                        .map(each -> "_" + arityOf(resolve(each.getAsJsonArray().get(0))))
                        .toList())
                .toList();
        return operands + " " + attributes + " " + others;
    }

    private static String arityOf(JsonObject rule) {
        return isA(rule, "Variadic", "VariadicRegion", "VariadicSuccessor") ? "..." : isA(rule, "Optional") ? "?" : "";
    }

    private static String shapeOf(OpKind kind) {
        OpDefinition op = kind.definition();
        Set<String> attributes = new TreeSet<>();
        for (int slot = 0; slot < op.slots().count(); slot++) {
            attributes.add(op.slots().name(slot) + (op.slots().isOptional(slot) ? "?" : ""));
        }
        attributes.removeAll(Set.of("operandSegmentSizes", "resultSegmentSizes"));
        if (kind.name().matches("rocdl\\.s?mfma.*")) {
            attributes.removeAll(MFMA_ADDITIONS);
        }
        List<List<String>> others = Stream.of(op.results(), op.regions(), op.successors())
                .map(groups -> spell(groups, group -> "_"))
                .toList();
        return spell(op.operands(), op.operands()::name) + " " + attributes + " " + others;
    }

    private static List<String> spell(Groups groups, IntFunction<String> name) {
        return IntStream.range(0, groups.count())
                .mapToObj(group -> name.apply(group)
                        + switch (groups.arity(group)) {
                            case ONE -> "";
                            case OPTIONAL -> "?";
                            case VARIADIC -> "...";
                        })
                .toList();
    }
}
