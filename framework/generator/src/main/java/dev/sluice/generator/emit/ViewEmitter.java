package dev.sluice.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.sluice.generator.encode.Java;
import dev.sluice.generator.encode.OpEncoder;
import dev.sluice.generator.encode.TypeRules;
import dev.sluice.generator.model.DocComment;
import dev.sluice.generator.model.Field;
import dev.sluice.generator.model.Names;
import dev.sluice.generator.model.OpShape;
import dev.sluice.generator.model.Scope;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the view of an operation or a family. */
final class ViewEmitter {
    private final Scope scope;
    private final HostTypes hosts;
    private final OpShape shape;
    private final ClassName self;
    private final TypeSpec.Builder type;

    ViewEmitter(Scope scope, HostTypes hosts, OpShape shape) {
        this.hosts = hosts;
        this.scope = scope;
        this.shape = shape;
        this.self = Java.view(scope, shape.className());
        this.type = TypeSpec.classBuilder(self).addModifiers(Modifier.FINAL).superclass(Java.named("OpView"));
    }

    static FieldSpec signature(long value) {
        return FieldSpec.builder(TypeName.LONG, "SIGNATURE", Modifier.STATIC, Modifier.FINAL)
                .initializer("$LL", value)
                .build();
    }

    TypeSpec.Builder emit() {
        type.addJavadoc(Java.doc(shape.doc())).addField(signature(OpEncoder.signature(scope, shape)));
        addRecognition();
        if (shape.isFamily()) {
            addVariants();
        }
        addValues(shape.operands(), "operand");
        addValues(shape.results(), "result");
        addTail(shape.regions(), "#Region", "region");
        addTail(shape.successors(), "#Block", "successor");
        for (SlotCode slot : SlotCode.of(scope, hosts, shape.attributes())) {
            MethodSpec.Builder setter = Java.method(
                            TypeName.VOID, "set" + Names.upperCamel(slot.field().name()))
                    .addParameter(slot.parameter())
                    .addStatement(Java.code("#Context context = this.op.context()"))
                    .addStatement("this.op.setSlot($L, $L)", slot.slot(), slot.wrapped());
            type.addField(slot.slotConstant())
                    .addMethod(slot.getter(slot.name(), "op", "op.kind().definition().slots()"))
                    .addMethod(slot.attributeGetter("op"))
                    .addMethod(setter.build());
        }
        return type;
    }

    private void addRecognition() {
        String name = scope.dialect()
                .qualify(
                        shape.isFamily()
                                ? shape.className()
                                : shape.members().get(0).name());
        if (!shape.isFamily()) {
            type.addField(Java.constant(Java.named("String"), "NAME", "$S", name));
        }
        type.addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .addParameter(Java.named("Operation"), "op")
                        .addStatement("super(op, SIGNATURE)")
                        .build())
                .addMethod(Java.returning(
                        staticMethod(TypeName.BOOLEAN, "is", "#Operation? op"),
                        shape.isFamily() ? "op != null && op.kind().family().equals($S)" : "op != null && op.is($S)",
                        name))
                .addMethod(Java.returning(
                        staticMethod(self, "cast", "#Operation op")
                                .addStatement("if (!is(op)) throw notA($S, op)", name),
                        "new $T(op)",
                        self))
                .addMethod(Java.returning(
                        staticMethod(Java.nullable(self), "match", "#Operation? op"),
                        "is(op) ? new $T(op) : null",
                        self))
                .addMethod(Java.returning(
                        staticMethod(Java.nullable(self), "match", "#Value value"), "match(value.definingOp())"));
    }

    private static MethodSpec.Builder staticMethod(TypeName result, String name, String parameter) {
        return Java.method(result, name, parameter).addModifiers(Modifier.STATIC);
    }

    private void addVariants() {
        ClassName variant = self.nestedClass("Variant");
        TypeSpec.Builder variants = TypeSpec.enumBuilder(variant).addModifiers(Modifier.PUBLIC);
        MethodSpec.Builder getter = Java.method(variant, "variant").addCode("return switch (op.name()) {\n$>");
        for (OpShape.Member member : shape.members()) {
            String name = scope.dialect().qualify(member.name());
            String constant = Names.constant(member.name().text());
            variants.addEnumConstant(
                    constant,
                    TypeSpec.anonymousClassBuilder("$S", name)
                            .addJavadoc(
                                    Java.doc(DocComment.of(scope, shape, member).description()))
                            .build());
            getter.addStatement("case $S -> $T.$L", name, variant, constant);
        }
        getter.addStatement(
                "default -> throw notA($S, op)",
                "a member that " + self.simpleName() + " had when this code was built");
        type.addType(EnumEmitter.withProperties(variants, "#String opName").build())
                .addMethod(getter.addCode("$<};\n").build());
    }

    private void addValues(List<Field> groups, String noun) {
        TypeRules rules = new TypeRules(scope, shape, null);
        Set<String> taken = Stream.concat(shape.values().stream(), shape.attributes().stream())
                .map(field -> Names.accessor(field.name()))
                .collect(Collectors.toSet());
        boolean atFixedPlace = true;
        for (int index = 0; index < groups.size(); index++) {
            Field group = groups.get(index);
            String name = Names.accessor(group.name());
            CodeBlock all = CodeBlock.of("op.$LGroup($L)", noun, index);
            atFixedPlace &= group.isSingle();
            type.addField(Java.constant(TypeName.INT, Names.constant(group.name()) + "_GROUP", "$L", index));
            type.addMethod(
                    switch (group.arity()) {
                        case ONE ->
                            Java.returning(
                                    Java.method(Java.type("#Value"), name),
                                    "$L",
                                    atFixedPlace
                                            ? CodeBlock.of("op.$L($L)", noun, index)
                                            : CodeBlock.of("$L.get(0)", all));
                        case OPTIONAL ->
                            Java.returning(Java.method(Java.type("#Value?"), name), "firstOrNull($L)", all);
                        case VARIADIC -> Java.returning(Java.method(Java.type("#Value*"), name), "$L", all);
                    });
            String typeGetter = Names.accessor(group.name(), "Type");
            if (group.isSingle() && !taken.contains(typeGetter)) {
                HostTypes.OfType host = hosts.ofType(rules, group.rule());
                type.addMethod(Java.returning(
                        Java.method(host.output(), typeGetter),
                        "$L",
                        host.unwrap().apply(CodeBlock.of("$L().type()", name))));
            }
        }
    }

    private void addTail(List<Field> groups, String itemType, String noun) {
        for (int index = 0; index < groups.size(); index++) {
            String name = Names.accessor(groups.get(index).name());
            type.addMethod(
                    groups.get(index).isSingle()
                            ? Java.returning(Java.method(Java.type(itemType), name), "op.$L($L)", noun, index)
                            : Java.returning(
                                    Java.method(Java.type(itemType + "*"), name),
                                    "op.$Ls().subList($L, op.$LCount())",
                                    noun,
                                    index,
                                    noun));
        }
    }
}
