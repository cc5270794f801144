package dev.sluice.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.sluice.generator.encode.Hooks;
import dev.sluice.generator.encode.Java;
import dev.sluice.generator.encode.TypeRules;
import dev.sluice.generator.model.DocComment;
import dev.sluice.generator.model.Field;
import dev.sluice.generator.model.Names;
import dev.sluice.generator.model.OpShape;
import dev.sluice.generator.model.Rule;
import dev.sluice.generator.model.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a dialect's typed builder. */
record BuilderEmitter(Scope scope, HostTypes hosts, ClassName self) {
    TypeSpec.Builder emit() {
        TypeSpec.Builder type = TypeSpec.classBuilder(self)
                .addModifiers(Modifier.FINAL)
                .addJavadoc(
                        "Makes the operations of the $L dialect through a builder.\n",
                        scope.dialect().name())
                .addField(Java.named("Builder"), "builder", Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PUBLIC)
                        .addParameter(Java.named("Builder"), "builder")
                        .addStatement("this.builder = builder")
                        .build())
                .addMethod(Java.returning(Java.method(Java.named("Builder"), "builder"), "builder"));
        for (OpShape shape : scope.dialect().shapes()) {
            for (OpShape.Member member : shape.members()) {
                Supplier<MethodSpec.Builder> start = () -> start(
                                shape, Names.builderMethod(member.name().text()))
                        .addJavadoc(Java.doc(DocComment.of(scope, shape, member).description()));
                addOverloads(
                        type,
                        shape,
                        start,
                        CodeBlock.of("$S", scope.dialect().qualify(member.name())),
                        List.of(member));
            }
            if (shape.isFamily()) {
                String name = Names.builderMethod(shape.className().text().replaceFirst("(?<=.)Op$", ""));
                ClassName variant = Java.view(scope, shape.className()).nestedClass("Variant");
                Supplier<MethodSpec.Builder> start = () ->
                        start(shape, name).addJavadoc(Java.doc(shape.doc())).addParameter(variant, "variant");
                addOverloads(type, shape, start, CodeBlock.of("variant.opName()"), shape.members());
            }
        }
        return type;
    }

    private MethodSpec.Builder start(OpShape shape, String name) {
        return Java.method(givesValue(shape) ? Java.named("Value") : Java.view(scope, shape.className()), name);
    }

    private static boolean givesValue(OpShape shape) {
        return shape.results().size() == 1
                && shape.results().get(0).isSingle()
                && shape.regions().isEmpty();
    }

    private boolean infers(OpShape shape, OpShape.Member member) {
        return member.items().first("infer") != null
                || shape.results().stream().allMatch(result -> result.isSingle() && determines(shape, member, result));
    }

    /** Whether a result has one possible type. Of a variadic one, the caller must still say how many there are. */
    private boolean determines(OpShape shape, OpShape.Member member, Field result) {
        TypeRules rules = new TypeRules(scope, shape, member);
        Set<Integer> known = rules.variablesOf(shape.operands().stream().filter(Field::isSingle));
        return result.arity() != Field.Arity.VARIADIC && rules.isDetermined(result.rule(), known);
    }

    /** The methods that make any one of {@code members}. */
    private void addOverloads(
            TypeSpec.Builder type,
            OpShape shape,
            Supplier<MethodSpec.Builder> start,
            CodeBlock opName,
            List<OpShape.Member> members) {
        boolean inferred = members.stream().allMatch(member -> infers(shape, member));
        Predicate<Field> determined = result -> members.stream().allMatch(member -> determines(shape, member, result));
        List<Rule> hooks = members.get(0).items().all("build");
        if (!hooks.isEmpty()) {
            if (!inferred) {
                throw hooks.get(0).head().error("'build' needs results that are inferred");
            }
            type.addMethod(finishByHook(start.get(), shape, opName, hooks.get(0)));
            return;
        }
        type.addMethod(finish(start.get(), shape, opName, inferred, determined, true));
        if (Stream.concat(shape.operands().stream(), shape.attributes().stream())
                .anyMatch(Field::canBeOmitted)) {
            type.addMethod(finish(start.get(), shape, opName, inferred, determined, false));
        }
    }

    /** A parameter of the hook is a plain Java value if it names an attribute, and otherwise an operand. */
    private MethodSpec finishByHook(MethodSpec.Builder method, OpShape shape, CodeBlock opName, Rule hook) {
        List<SlotCode> slots = SlotCode.of(scope, hosts, shape.attributes());
        List<String> arguments = new ArrayList<>(List.of("this.builder", "draft"));
        for (Rule parameter : hook.arguments()) {
            int slot = Field.indexOf(shape.attributes(), parameter.name());
            String name = Names.accessor(parameter.name());
            method.addParameter(
                    slot < 0 ? Java.named("Value") : slots.get(slot).host().input(), name);
            arguments.add(name);
        }
        addDraft(method, shape, opName);
        method.addStatement("$L($L)", Hooks.method(scope, hook.head()), String.join(", ", arguments));
        return create(method, shape, true);
    }

    private void addDraft(MethodSpec.Builder method, OpShape shape, CodeBlock opName) {
        method.addStatement(Java.code(
                "#OpDraft draft = this.builder.draft($L, $T.SIGNATURE)", opName, Java.view(scope, shape.className())));
    }

    private MethodSpec finish(
            MethodSpec.Builder method,
            OpShape shape,
            CodeBlock opName,
            boolean inferred,
            Predicate<Field> determined,
            boolean withOptional) {
        addDraft(method, shape, opName);
        CodeBlock results = inferred ? CodeBlock.of("") : takeResults(method, shape, determined);
        for (Field operand : shape.operands()) {
            if (withOptional || !operand.canBeOmitted()) {
                method.addCode(takeGroup(method, operand, Names.accessor(operand.name()), "Value", "operand"));
            } else {
                method.addStatement("draft.operand(null)");
            }
        }
        List<SlotCode> slots = SlotCode.of(scope, hosts, shape.attributes()).stream()
                .filter(slot -> withOptional || !slot.field().canBeOmitted())
                .toList();
        if (!slots.isEmpty()) {
            method.addStatement(Java.code("#Context context = draft.context()"));
        }
        slots.forEach(slot ->
                method.addParameter(slot.parameter()).addStatement("draft.slot($L, $L)", slot.slot(), slot.wrapped()));
        addSuccessorsAndRegions(method, shape);
        return create(method.addCode(results), shape, inferred);
    }

    /** Adds a parameter for what is open about each result. The code that this gives needs the operands and attributes. */
    private static CodeBlock takeResults(MethodSpec.Builder method, OpShape shape, Predicate<Field> determined) {
        CodeBlock.Builder code = CodeBlock.builder();
        for (Field result : shape.results()) {
            if (!determined.test(result)) {
                String name = Names.accessor(result.name(), result.arity() == Field.Arity.VARIADIC ? "Types" : "Type");
                boolean taken = Stream.concat(shape.operands().stream(), shape.attributes().stream())
                        .anyMatch(other -> Names.accessor(other.name()).equals(name));
                code.add(takeGroup(method, result, taken ? name + "OfResult" : name, "Type", "result"));
            } else if (result.isSingle()) {
                code.addStatement("draft.result(draft.nextResultType())");
            } else {
                String name = "with" + Names.upperCamel(result.name());
                method.addParameter(TypeName.BOOLEAN, name);
                code.addStatement("draft.result($L ? draft.nextResultType() : null)", name);
            }
        }
        return code.build();
    }

    private MethodSpec create(MethodSpec.Builder method, OpShape shape, boolean inferred) {
        if (inferred && !shape.results().isEmpty()) {
            method.addStatement("draft.inferResults()");
        }
        return givesValue(shape)
                ? Java.returning(method, "this.builder.value(draft)")
                : Java.returning(method, "$T.cast(this.builder.create(draft))", Java.view(scope, shape.className()));
    }

    private static CodeBlock takeGroup(
            MethodSpec.Builder method, Field group, String name, String itemClass, String noun) {
        ClassName item = Java.named(itemClass);
        TypeName type =
                switch (group.arity()) {
                    case ONE -> item;
                    case OPTIONAL -> Java.nullable(item);
                    case VARIADIC -> Java.listOfAny(item);
                };
        method.addParameter(type, name);
        return CodeBlock.of("draft.$L$L($L);\n", noun, group.arity() == Field.Arity.VARIADIC ? "s" : "", name);
    }

    private static void addSuccessorsAndRegions(MethodSpec.Builder method, OpShape shape) {
        for (Field successor : shape.successors()) {
            String name = Names.accessor(successor.name());
            method.addParameter(Java.type(successor.isSingle() ? "#Block" : "#Block*"), name);
            method.addStatement("draft.successor$L($L)", successor.isSingle() ? "" : "s", name);
        }
        shape.regions().stream().filter(region -> !region.isSingle()).forEach(region -> {
            String count = Names.accessor(region.name(), "Count");
            method.addParameter(TypeName.INT, count);
            method.addStatement(
                    "for (int added = 0; added < $L + $L; added++) draft.addRegion()",
                    shape.regions().size() - 1,
                    count);
        });
    }
}
