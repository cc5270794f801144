package dev.sluice.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.sluice.generator.encode.Java;
import dev.sluice.generator.encode.ParametricEncoder;
import dev.sluice.generator.model.Declaration;
import dev.sluice.generator.model.Field;
import dev.sluice.generator.model.Names;
import dev.sluice.generator.model.Scope;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the view of a type or attribute. */
record ParametricEmitter(Scope scope, HostTypes hosts, Declaration.Parametric declaration) {
    /** The getter of a parameter, which must not be the one that gives the type or attribute itself. */
    static String getter(Declaration.Parametric declaration, int slot) {
        String name = Names.accessor(declaration.parameters().get(slot).name());
        return name.equals(noun(declaration)) ? name + "Value" : name;
    }

    private static String noun(Declaration.Parametric declaration) {
        return declaration.isType() ? "type" : "attribute";
    }

    TypeSpec.Builder emit() {
        ClassName self = Java.view(scope, declaration.className());
        String noun = noun(declaration);
        String general = declaration.isType() ? "#Type" : "#Attribute";
        ClassName holder = Java.named(declaration.isType() ? "DialectType" : "DialectAttr");
        TypeSpec.Builder type = TypeSpec.classBuilder(self)
                .addModifiers(Modifier.FINAL)
                .addJavadoc(Java.doc(declaration.doc()))
                .addField(Java.constant(
                        Java.named("String"), "NAME", "$S", scope.dialect().qualify(declaration.mnemonic())))
                .addField(ViewEmitter.signature(ParametricEncoder.signature(scope, declaration)));
        EnumEmitter.withProperties(type, "#" + holder.simpleName() + " " + noun);
        MethodSpec.Builder is =
                Java.method(TypeName.BOOLEAN, "is", general + "? candidate").addModifiers(Modifier.STATIC);
        MethodSpec.Builder match = Java.method(Java.nullable(self), "match", general + "? candidate")
                .addModifiers(Modifier.STATIC);
        MethodSpec.Builder cast = Java.method(self, "cast", general + " candidate")
                .addModifiers(Modifier.STATIC)
                .addStatement(
                        Java.code(
                                "if (!is(candidate)) throw new #IllegalArgumentException(\"expected \" + NAME + \", but this is \" + candidate)"))
                .addStatement("(($T) candidate).definition().withSignature(SIGNATURE)", holder);
        type.addMethod(Java.returning(
                        is, "candidate instanceof $T held && held.definition().name().equals(NAME)", holder))
                .addMethod(Java.returning(cast, "new $T(($T) candidate)", self, holder))
                .addMethod(Java.returning(match, "is(candidate) ? cast(candidate) : null"));
        List<SlotCode> slots = SlotCode.of(scope, hosts, declaration.parameters());
        type.addMethod(factory(holder, slots, true));
        if (declaration.parameters().stream().anyMatch(Field::canBeOmitted)) {
            type.addMethod(factory(holder, slots, false));
        }
        for (SlotCode slot : slots) {
            type.addField(slot.slotConstant())
                    .addMethod(slot.getter(getter(declaration, slot.slot()), noun, noun + ".definition().slots()"))
                    .addMethod(slot.attributeGetter(noun));
        }
        return type;
    }

    private MethodSpec factory(ClassName holder, List<SlotCode> slots, boolean withOptional) {
        MethodSpec.Builder of = Java.method(holder, "of").addModifiers(Modifier.STATIC);
        slots.stream()
                .filter(slot ->
                        !slot.field().canBeOmitted() && slot.field().rule().is("type"))
                .findFirst()
                .ifPresentOrElse(
                        slot -> of.addStatement(Java.code("#Context context = $L.context()", slot.name())),
                        () -> of.addParameter(Java.named("Context"), "context"));
        List<CodeBlock> parameters = new ArrayList<>();
        for (SlotCode slot : slots) {
            boolean given = withOptional || !slot.field().canBeOmitted();
            if (given) {
                of.addParameter(slot.parameter());
            }
            parameters.add(given ? slot.wrapped() : CodeBlock.of("null"));
        }
        return Java.returning(
                of,
                "$T.of(context.definitions().$L(NAME).withSignature(SIGNATURE), new #Attribute[] {$L})",
                holder,
                noun(declaration),
                CodeBlock.join(parameters, ", "));
    }
}
