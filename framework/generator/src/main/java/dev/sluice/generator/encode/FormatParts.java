package dev.sluice.generator.encode;

import com.palantir.javapoet.CodeBlock;
import dev.sluice.generator.model.Field;
import dev.sluice.generator.model.OpShape;
import dev.sluice.generator.parse.FormatNode;
import java.util.List;

/** Finds what the names in an operation's format refer to, and numbers them as the IR's {@code PartLayout} does. */
record FormatParts(OpShape shape) {
    enum Kind {
        OPERANDS,
        TYPES,
        REGIONS,
        SUCCESSORS
    }

    /**
     * @param groups the declared groups that it covers
     * @param access an expression for its items, given the {@code Operation op}
     */
    record Part(Kind kind, int number, List<Field> groups, CodeBlock access) {}

    /** The part that a variable, {@code operands} or {@code type(...)} stands for. */
    Part of(FormatNode node) {
        String name = node.word().text();
        if (node instanceof FormatNode.Directive directive
                && directive.arguments().size() == 1) {
            if (directive.is("type")) {
                return typesOf(directive.arguments().get(0));
            } else if (directive.is("qualified") || directive.is("stripped") || directive.is("ref")) {
                return of(directive.arguments().get(0));
            }
        }
        if (node instanceof FormatNode.Directive && name.equals("operands")) {
            return new Part(Kind.OPERANDS, allOperands(), shape.operands(), CodeBlock.of("op.operands()"));
        }
        int operand = Field.indexOf(shape.operands(), name);
        int region = Field.indexOf(shape.regions(), name);
        int successor = Field.indexOf(shape.successors(), name);
        if (!(node instanceof FormatNode.Variable) || (operand < 0 && region < 0 && successor < 0)) {
            throw node.word().error("'" + name + "' is no operand, attribute, region, successor or directive");
        } else if (operand >= 0) {
            return new Part(
                    Kind.OPERANDS,
                    operand,
                    List.of(shape.operands().get(operand)),
                    CodeBlock.of("op.operandGroup($L)", operand));
        } else if (region >= 0) {
            return tail(Kind.REGIONS, firstRegion(), shape.regions(), region, "region");
        }
        return tail(
                Kind.SUCCESSORS, firstRegion() + shape.regions().size(), shape.successors(), successor, "successor");
    }

    private static Part tail(Kind kind, int first, List<Field> groups, int index, String noun) {
        Field group = groups.get(index);
        String end = group.isSingle() ? String.valueOf(index + 1) : "op." + noun + "Count()";
        return new Part(
                kind, first + index, List.of(group), CodeBlock.of("op.$Ls().subList($L, $L)", noun, index, end));
    }

    /** The part for the types of a variable, {@code operands} or {@code results}. */
    Part typesOf(FormatNode node) {
        String name = node.word().text();
        if (node instanceof FormatNode.Directive && (name.equals("operands") || name.equals("results"))) {
            boolean results = name.equals("results");
            List<Field> groups = results ? shape.results() : shape.operands();
            return new Part(
                    Kind.TYPES, allOperands() + (results ? 2 : 1), groups, Java.code("#Value.types(op.$L())", name));
        }
        int group = Field.indexOf(shape.values(), name);
        if (group < 0) {
            throw node.word().error("'" + name + "' is no operand or result");
        }
        int operands = shape.operands().size();
        CodeBlock access = group < operands
                ? Java.code("#Value.types(op.operandGroup($L))", group)
                : Java.code("#Value.types(op.resultGroup($L))", group - operands);
        return new Part(Kind.TYPES, operands + group, List.of(shape.values().get(group)), access);
    }

    private int firstRegion() {
        return shape.operands().size() + shape.values().size();
    }

    private int allOperands() {
        return firstRegion() + shape.regions().size() + shape.successors().size();
    }
}
