package dev.sluice.generator.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.sluice.generator.encode.Java;
import dev.sluice.generator.model.Field;
import dev.sluice.generator.model.Names;
import dev.sluice.generator.model.Scope;
import java.util.List;
import java.util.stream.IntStream;

/** The Java for one attribute or parameter, which views and builders share. */
record SlotCode(Field field, int slot, HostTypes.OfAttribute host) {
    static List<SlotCode> of(Scope scope, HostTypes hosts, List<Field> fields) {
        return IntStream.range(0, fields.size())
                .mapToObj(slot -> new SlotCode(
                        fields.get(slot),
                        slot,
                        hosts.ofAttribute(scope, fields.get(slot).rule())))
                .toList();
    }

    private boolean isFlag() {
        return field.rule().is("unit");
    }

    String name() {
        return Names.accessor(field.name());
    }

    ParameterSpec parameter() {
        TypeName type = isFlag() ? TypeName.BOOLEAN : field.isSingle() ? host.input() : Java.nullable(host.input());
        return ParameterSpec.builder(type, name()).build();
    }

    /** The attribute for {@link #parameter}. */
    CodeBlock wrapped() {
        if (isFlag()) {
            return Java.code("$L ? #UnitAttr.of(context) : null", name());
        }
        CodeBlock wrapped = host.wrap().apply(CodeBlock.of(name()));
        return field.isSingle() ? wrapped : CodeBlock.of("$L == null ? null : $L", name(), wrapped);
    }

    /** Given expressions for the {@code Slotted} and for its {@code Slots}. */
    MethodSpec getter(String name, String subject, String slots) {
        if (isFlag()) {
            return Java.returning(Java.method(TypeName.BOOLEAN, name), "$L.slot($L) != null", subject, slot);
        }
        CodeBlock held = CodeBlock.of("held");
        boolean mayBeAbsent = !field.isSingle() && field.defaultValue() == null;
        MethodSpec.Builder getter = Java.method(mayBeAbsent ? Java.nullable(host.output()) : host.output(), name);
        if (field.isSingle() || mayBeAbsent) {
            getter.addStatement(Java.code("#Attribute held = $L.slot($L)", subject, slot));
        } else {
            getter.addStatement(Java.code("#Attribute held = $L.valueOrDefault($L, $L)", slots, subject, slot));
        }
        return Java.returning(
                getter,
                mayBeAbsent ? "held == null ? null : $L" : "$L",
                host.unwrap().apply(held));
    }

    MethodSpec attributeGetter(String subject) {
        TypeName type = field.isSingle() ? host.stored() : Java.nullable(host.stored());
        return Java.returning(
                Java.method(type, Names.accessor(field.name(), "Attr")),
                "($T) $L.slot($L)",
                host.stored(),
                subject,
                slot);
    }

    FieldSpec slotConstant() {
        return Java.constant(TypeName.INT, Names.constant(field.name()) + "_SLOT", "$L", slot);
    }
}
