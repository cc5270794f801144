package dev.sluice.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.sluice.generator.encode.Java;
import dev.sluice.generator.model.Declaration;
import javax.lang.model.element.Modifier;

/** Writes the Java enum for an enum, or the value class for flags. */
record EnumEmitter(ClassName self, Declaration.Enumeration declaration) {
    TypeSpec.Builder emit() {
        return declaration.separator() == null ? plainEnum() : flags();
    }

    private TypeSpec.Builder plainEnum() {
        TypeSpec.Builder type = TypeSpec.enumBuilder(self).addJavadoc(Java.doc(declaration.doc()));
        MethodSpec.Builder of = Java.method(self, "of", "long value").addModifiers(Modifier.STATIC);
        for (Declaration.Enumeration.Case each : declaration.cases()) {
            TypeSpec constant = TypeSpec.anonymousClassBuilder("$LL, $S", each.value(), each.keyword())
                    .addJavadoc(Java.doc(each.doc()))
                    .build();
            type.addEnumConstant(each.javaName(), constant);
            of.addStatement("if (value == $LL) return $L", each.value(), each.javaName());
        }
        of.addStatement(
                Java.code("throw new #IllegalArgumentException($S + value)", self.simpleName() + " has no case "));
        return withProperties(type, "long value", "#String keyword").addMethod(of.build());
    }

    private TypeSpec.Builder flags() {
        TypeSpec.Builder type =
                TypeSpec.classBuilder(self).addModifiers(Modifier.FINAL).addJavadoc(Java.doc(declaration.doc()));
        declaration
                .cases()
                .forEach(
                        each -> type.addField(Java.constant(self, each.javaName(), "new $T($LL)", self, each.value())));
        MethodSpec.Builder equals =
                Java.method(TypeName.BOOLEAN, "equals", "#Object? other").addAnnotation(Override.class);
        return withProperties(type, "long bits")
                .addMethod(Java.returning(
                        Java.method(self, "of", "long bits").addModifiers(Modifier.STATIC), "new $T(bits)", self))
                .addMethod(Java.returning(Java.method(self, "or").addParameter(self, "other"), "of(bits | other.bits)"))
                .addMethod(
                        Java.returning(Java.method(self, "and").addParameter(self, "other"), "of(bits & other.bits)"))
                .addMethod(Java.returning(
                        Java.method(TypeName.BOOLEAN, "has").addParameter(self, "all"),
                        "(bits & all.bits) == all.bits"))
                .addMethod(Java.returning(equals, "other instanceof $T flags && flags.bits == bits", self))
                .addMethod(Java.returning(
                        Java.method(TypeName.INT, "hashCode").addAnnotation(Override.class), "#Long.hashCode(bits)"));
    }

    /** Adds a private constructor, and a field and a getter for each of its parameters. */
    static TypeSpec.Builder withProperties(TypeSpec.Builder type, String... properties) {
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE);
        for (ParameterSpec property :
                Java.method(TypeName.VOID, "unused", properties).build().parameters()) {
            constructor.addParameter(property).addStatement("this.$N = $N", property, property);
            type.addField(property.type(), property.name(), Modifier.PRIVATE, Modifier.FINAL);
            type.addMethod(Java.returning(Java.method(property.type(), property.name()), "$N", property));
        }
        return type.addMethod(constructor.build());
    }
}
