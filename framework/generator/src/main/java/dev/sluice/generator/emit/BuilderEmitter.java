package dev.sluice.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.sluice.generator.encode.Java;
import dev.sluice.generator.encode.TypeRules;
import dev.sluice.generator.model.DocComment;
import dev.sluice.generator.model.Field;
import dev.sluice.generator.model.Names;
import dev.sluice.generator.model.OpShape;
import dev.sluice.generator.model.Scope;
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
                addOverloads(type, shape, start, CodeBlock.of("$S", scope.dialect().qualify(member.name())), infers(shape, member));
            }
            if (shape.isFamily()) {
                String name = Names.builderMethod(shape.className().text().replaceFirst("(?<=.)Op$", ""));
                ClassName variant = Java.view(scope, shape.className()).nestedClass("Variant");
                Supplier<MethodSpec.Builder> start = () -> start(shape, name).addJavadoc(Java.doc(shape.doc())).addParameter(variant, "variant");
                boolean inferred = shape.members().stream().allMatch(member -> infers(shape, member));
                addOverloads(type, shape, start, CodeBlock.of("variant.opName()"), inferred);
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

    private void addOverloads(TypeSpec.Builder type, OpShape shape, Supplier<MethodSpec.Builder> start, CodeBlock opName, boolean inferred) {
        type.addMethod(finish(start.get(), shape, opName, inferred, true));
        if (Stream.concat(shape.operands().stream(), shape.attributes().stream()).anyMatch(Field::canBeOmitted)) {
            type.addMethod(finish(start.get(), shape, opName, inferred, false));
        }
    }

    private MethodSpec finish(MethodSpec.Builder method, OpShape shape, CodeBlock opName, boolean inferred, boolean withOptional) {
        ClassName view = Java.view(scope, shape.className());
        method.addStatement(Java.code("#OpDraft draft = this.builder.draft($L, $T.SIGNATURE)", opName, view));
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
        if (inferred && !shape.results().isEmpty()) {
            method.addStatement("draft.inferResults()");
        }
        return givesValue(shape)
                ? Java.returning(method, "this.builder.value(draft)")
                : Java.returning(method, "$T.cast(this.builder.create(draft))", view);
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
