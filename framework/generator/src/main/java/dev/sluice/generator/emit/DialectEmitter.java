package dev.sluice.generator.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.sluice.generator.encode.Form;
import dev.sluice.generator.encode.Hooks;
import dev.sluice.generator.encode.Java;
import dev.sluice.generator.encode.OpEncoder;
import dev.sluice.generator.encode.ParametricEncoder;
import dev.sluice.generator.model.Declaration;
import dev.sluice.generator.model.DialectModel;
import dev.sluice.generator.model.HostMappings;
import dev.sluice.generator.model.Names;
import dev.sluice.generator.model.OpShape;
import dev.sluice.generator.model.Scope;
import dev.sluice.generator.model.Word;
import dev.sluice.generator.parse.DialectParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes all classes of a dialect, and in particular the one that holds its descriptors and dispatches its hooks. */
public final class DialectEmitter {
    private final Scope scope;
    private final DialectModel dialect;
    private final String stem;
    private final Hooks hooks = new Hooks();
    private final Map<String, Form> descriptors = new TreeMap<>();
    private final List<JavaFile> files = new ArrayList<>();

    private DialectEmitter(Scope scope) {
        this.scope = scope;
        this.dialect = scope.dialect();
        this.stem = Names.upperCamel(dialect.name().text());
    }

    public static List<JavaFile> emit(Scope scope) {
        DialectEmitter emitter = new DialectEmitter(scope);
        // Encoding checks the definitions, so it comes before any class that assumes them to be right.
        emitter.encode();
        emitter.addClasses();
        return emitter.files;
    }

    private void encode() {
        DialectParser.requireDistinct(Stream.concat(
                dialect.declarations().values().stream().map(Declaration::className),
                dialect.shapes().stream().map(OpShape::className)));
        for (Declaration declaration : dialect.declarations().values()) {
            if (declaration instanceof Declaration.Parametric parametric) {
                describe(
                        parametric.isType() ? "type" : "attribute",
                        parametric.mnemonic(),
                        new ParametricEncoder(scope, hooks, parametric).encode());
            }
        }
        for (OpShape shape : dialect.shapes()) {
            shape.members()
                    .forEach(member ->
                            describe("op", member.name(), new OpEncoder(scope, hooks, shape, member).encode()));
        }
        descriptors.put(
                "dialect",
                Form.of(
                        "dialect",
                        Form.of(
                                "ops",
                                mnemonics("op ")
                                        .map(name -> dialect.name() + "." + name)
                                        .toList()),
                        Form.of("types", mnemonics("type ").toList()),
                        Form.of("attributes", mnemonics("attribute ").toList()),
                        Form.of("doc", dialect.doc(), dialect.name())));
    }

    private void describe(String kind, Word mnemonic, Form descriptor) {
        if (descriptors.put(kind + " " + mnemonic, descriptor) != null) {
            throw mnemonic.error("the " + kind + " '" + mnemonic + "' is declared twice");
        }
    }

    private Stream<String> mnemonics(String prefix) {
        return descriptors.keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()));
    }

    private void addClasses() {
        String home = dialect.packageName();
        HostTypes hosts = new HostTypes(new HostMappings(scope));
        for (Declaration declaration : dialect.declarations().values()) {
            if (declaration instanceof Declaration.Parametric parametric) {
                add(home, new ParametricEmitter(scope, hosts, parametric).emit());
            } else if (declaration instanceof Declaration.Enumeration enumeration) {
                add(home, new EnumEmitter(Java.view(scope, enumeration.className()), enumeration).emit());
            }
        }
        dialect.shapes().forEach(shape -> add(home, new ViewEmitter(scope, hosts, shape).emit()));
        add(home, opNames());
        add(home, new BuilderEmitter(scope, hosts, ClassName.get(home, stem + "Builder")).emit());
        add(home + ".impl", dialectClass());
    }

    private void add(String packageName, TypeSpec.Builder type) {
        type.addModifiers(Modifier.PUBLIC)
                .addAnnotation(AnnotationSpec.builder(ClassName.get("javax.annotation.processing", "Generated"))
                        .addMember("value", "$S", "dev.sluice.generator")
                        .build());
        files.add(JavaFile.builder(packageName, type.build())
                .indent("    ")
                .skipJavaLangImports(true)
                .build());
    }

    private TypeSpec.Builder opNames() {
        TypeSpec.Builder type = TypeSpec.classBuilder(stem + "Ops")
                .addModifiers(Modifier.FINAL)
                .addJavadoc("The names of the operations of the $L dialect.\n", dialect.name())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        mnemonics("op ")
                .forEach(name -> type.addField(
                        Java.constant(Java.named("String"), Names.constant(name), "$S", dialect.name() + "." + name)));
        return type;
    }

    private TypeSpec.Builder dialectClass() {
        // A string switch is an index that costs nothing to load: each descriptor is made when first asked for.
        MethodSpec.Builder index =
                override(List.of("descriptor", "#String?", "#String key")).addCode("return switch (key) {\n$>");
        descriptors.forEach((key, descriptor) -> index.addStatement("case $S -> $S", key, descriptor.text()));
        TypeSpec.Builder type = TypeSpec.classBuilder(stem + "Dialect")
                .addModifiers(Modifier.FINAL)
                .superclass(Java.named("Dialect"))
                .addJavadoc(Java.doc(dialect.doc()))
                .addMethod(Java.returning(override(List.of("name", "#String")), "$S", dialect.name()))
                .addMethod(
                        index.addStatement("default -> null").addCode("$<};\n").build());
        Word constants = dialect.items().first("constants");
        if (constants != null) {
            MethodSpec.Builder materialize =
                    override(List.of("materialize", "#Value?", "#Builder builder", "#Attribute value", "#Type type"));
            type.addMethod(Java.returning(materialize, "$L(builder, value, type)", Hooks.method(scope, constants)));
        }
        Word arguments = dialect.items().first("verify_argument_attribute");
        if (arguments != null) {
            type.addMethod(override(List.of(
                            "verifyArgumentAttribute",
                            "void",
                            "#Operation function",
                            "int index",
                            "#NamedAttribute attribute"))
                    .addStatement("$L(function, index, attribute)", Hooks.method(scope, arguments))
                    .build());
        }
        Word attributes = dialect.items().first("verify_attribute");
        if (attributes != null) {
            type.addMethod(override(List.of("verifyAttribute", "void", "#Operation op", "#NamedAttribute attribute"))
                    .addStatement("$L(op, attribute)", Hooks.method(scope, attributes))
                    .build());
        }
        Word chips = dialect.items().first("chips");
        if (chips != null) {
            type.addMethod(
                    Java.returning(override(List.of("chips", "#ChipTable")), "new $T()", Hooks.type(scope, chips)));
        }
        hooks.cases().forEach((kind, cases) -> type.addMethod(dispatcher(kind, cases)));
        return type;
    }

    private static MethodSpec dispatcher(Hooks.Kind kind, List<CodeBlock> cases) {
        List<String> signature = new ArrayList<>(kind.signature());
        signature.add(2, "int hook");
        MethodSpec.Builder method = override(signature).beginControlFlow("switch (hook)");
        for (int hook = 0; hook < cases.size(); hook++) {
            method.beginControlFlow("case $L ->", hook).addCode(cases.get(hook)).endControlFlow();
        }
        return method.addStatement("default -> throw noSuchHook(hook)")
                .endControlFlow()
                .build();
    }

    /** From a name, a result and parameters. */
    private static MethodSpec.Builder override(List<String> signature) {
        String[] parameters = signature.subList(2, signature.size()).toArray(new String[0]);
        return Java.method(Java.type(signature.get(1)), signature.get(0), parameters)
                .addAnnotation(Override.class);
    }
}
