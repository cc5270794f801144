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
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a dialect's typed builder. */
record BuilderEmitter(Scope scope, HostTypes hosts, ClassName self) {
    TypeSpec.Builder emit() {
        TypeSpec.Builder type = TypeSpec.classBuilder(self)
                .addModifiers(Modifier.FINAL)
                .addJavadoc("Makes the operations of the $L dialect through a builder.\n", scope.dialect().name())
                .addField(Java.named("Builder"), "builder", Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PUBLIC)
                        .addParameter(Java.named("Builder"), "builder")
                        .addStatement("this.builder = builder")
                        .build())
                .addMethod(Java.returning(Java.method(Java.named("Builder"), "builder"), "builder"));
        for (OpShape shape : scope.dialect().shapes()) {
            for (OpShape.Member member : shape.members()) {
                Supplier<MethodSpec.Builder> start =
                        () -> start(shape, Names.builderMethod(member.name().text())).addJavadoc(Java.doc(DocComment.of(scope, shape, member).description()));
                addOverloads(type, shape, member, start, CodeBlock.of("$S", scope.dialect().qualify(member.name())), infers(shape, member));
            }
            if (shape.isFamily()) {
                String name = Names.builderMethod(shape.className().text().replaceFirst("(?<=.)Op$", ""));
                ClassName variant = Java.view(scope, shape.className()).nestedClass("Variant");
                Supplier<MethodSpec.Builder> start = () -> start(shape, name).addJavadoc(Java.doc(shape.doc())).addParameter(variant, "variant");
                boolean inferred = shape.members().stream().allMatch(member -> infers(shape, member));
                addOverloads(type, shape, shape.members().get(0), start, CodeBlock.of("variant.opName()"), inferred);
            }
        }
        return type;
    }

    private MethodSpec.Builder start(OpShape shape, String name) {
        return Java.method(givesValue(shape) ? Java.named("Value") : Java.view(scope, shape.className()), name);
    }

    private static boolean givesValue(OpShape shape) {
        return shape.results().size() == 1 && shape.results().get(0).isSingle() && shape.regions().isEmpty();
    }

    private boolean infers(OpShape shape, OpShape.Member member) {
        TypeRules rules = new TypeRules(scope, shape, member);
        Set<Integer> known = rules.variablesOf(shape.operands().stream().filter(Field::isSingle));
        return member.items().first("infer") != null
                || shape.results().stream().allMatch(result -> result.isSingle() && rules.isDetermined(result.rule(), known));
    }

    private void addOverloads(TypeSpec.Builder type, OpShape shape, OpShape.Member member, Supplier<MethodSpec.Builder> start, CodeBlock opName, boolean inferred) {
        List<Rule> hooks = member.items().all("build");
        if (!hooks.isEmpty()) {
            if (!inferred) {
                throw hooks.get(0).head().error("'build' needs results that are inferred");
            }
            type.addMethod(finishByHook(start.get(), shape, opName, hooks.get(0)));
            return;
        }
        type.addMethod(finish(start.get(), shape, opName, inferred, true));
        if (Stream.concat(shape.operands().stream(), shape.attributes().stream()).anyMatch(Field::canBeOmitted)) {
            type.addMethod(finish(start.get(), shape, opName, inferred, false));
        }
    }

    /** A parameter of the hook is a plain Java value if it names an attribute, and otherwise an operand. */
    private MethodSpec finishByHook(MethodSpec.Builder method, OpShape shape, CodeBlock opName, Rule hook) {
        List<SlotCode> slots = SlotCode.of(scope, hosts, shape.attributes());
        List<String> arguments = new ArrayList<>(List.of("this.builder", "draft"));
        for (Rule parameter : hook.arguments()) {
            int slot = Field.indexOf(shape.attributes(), parameter.name());
            String name = Names.accessor(parameter.name());
            method.addParameter(slot < 0 ? Java.named("Value") : slots.get(slot).host().input(), name);
            arguments.add(name);
        }
        addDraft(method, shape, opName);
        method.addStatement("$L($L)", Hooks.method(scope, hook.head()), String.join(", ", arguments));
        return create(method, shape, true);
    }

    private void addDraft(MethodSpec.Builder method, OpShape shape, CodeBlock opName) {
        method.addStatement(Java.code("#OpDraft draft = this.builder.draft($L, $T.SIGNATURE)", opName, Java.view(scope, shape.className())));
    }

    private MethodSpec finish(MethodSpec.Builder method, OpShape shape, CodeBlock opName, boolean inferred, boolean withOptional) {
        addDraft(method, shape, opName);
        for (Field result : inferred ? List.<Field>of() : shape.results()) {
            String name = Names.accessor(result.name(), result.arity() == Field.Arity.VARIADIC ? "Types" : "Type");
            boolean taken = Stream.concat(shape.operands().stream(), shape.attributes().stream())
                    .anyMatch(other -> Names.accessor(other.name()).equals(name));
            addGroup(method, result, taken ? name + "OfResult" : name, "Type", "result");
        }
        for (Field operand : shape.operands()) {
            if (withOptional || !operand.canBeOmitted()) {
                addGroup(method, operand, Names.accessor(operand.name()), "Value", "operand");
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
        slots.forEach(slot -> method.addParameter(slot.parameter()).addStatement("draft.slot($L, $L)", slot.slot(), slot.wrapped()));
        addSuccessorsAndRegions(method, shape);
        return create(method, shape, inferred);
    }

    private MethodSpec create(MethodSpec.Builder method, OpShape shape, boolean inferred) {
        if (inferred && !shape.results().isEmpty()) {
            method.addStatement("draft.inferResults()");
        }
        return givesValue(shape)
                ? Java.returning(method, "this.builder.value(draft)")
                : Java.returning(method, "$T.cast(this.builder.create(draft))", Java.view(scope, shape.className()));
    }

    private static void addGroup(MethodSpec.Builder method, Field group, String name, String itemClass, String noun) {
        ClassName item = Java.named(itemClass);
        TypeName type = switch (group.arity()) {
            case ONE -> item;
            case OPTIONAL -> Java.nullable(item);
            case VARIADIC -> Java.listOfAny(item);
        };
        method.addParameter(type, name).addStatement("draft.$L$L($L)", noun, group.arity() == Field.Arity.VARIADIC ? "s" : "", name);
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
            method.addStatement("for (int added = 0; added < $L + $L; added++) draft.addRegion()", shape.regions().size() - 1, count);
        });
    }
}
