package dev.sluice.ir.text;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.analysis.Placeholders;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of custom syntax that are the same whether operations are being written or searched for aliases. */
abstract class BaseOpPrinter extends TextPrinter implements OpPrinter {
    final PrintOptions options;
    /** The operation whose syntax is running. */
    @Nullable
    Operation current;

    BaseOpPrinter(Aliases aliases, PrintOptions options) {
        super(aliases);
        this.options = options;
    }

    final boolean usesCustomSyntax(Operation op) {
        if (options.generic()
                || !op.kind().isRegistered()
                || !op.kind().definition().hasCustomSyntax()) {
            return false;
        }
        return op.context().placeholder() == null || !Placeholders.isNearOpen(op) || SyntaxTrial.succeeds(op, options);
    }

    @Override
    public final Type typeOf(Value value) {
        Operation op = current;
        if (op != null && Placeholders.hasWrittenTypes(op)) {
            int operand = op.operands().indexOf(value);
            return operand < 0 ? value.type() : Placeholders.writtenType(op, operand);
        }
        return value.type();
    }

    /** Unless text is being written, that is the same as visiting the region. */
    @Override
    public OpPrinter printWithoutResults(Operation nested) {
        return printRegion(nested.block().region(), false, true);
    }

    /** The operation in front of which a block's text ends, or null. */
    static @Nullable Operation printedEnd(Block block, boolean terminator) {
        Operation last = block.last();
        return !terminator && last != null && last.has(Trait.TERMINATOR) ? last : null;
    }

    @Override
    public final BaseOpPrinter print(String text) {
        out.append(text);
        return this;
    }

    @Override
    public final BaseOpPrinter print(char character) {
        out.append(character);
        return this;
    }

    @Override
    public final BaseOpPrinter print(long number) {
        out.append(number);
        return this;
    }

    @Override
    public final BaseOpPrinter print(Type type) {
        printItem(type);
        return this;
    }

    @Override
    public final BaseOpPrinter print(Attribute attribute) {
        printItem(attribute);
        return this;
    }

    @Override
    public final OpPrinter printValues(List<? extends Value> values) {
        for (int i = 0; i < values.size(); i++) {
            if (i > 0) {
                out.append(',').append(' ');
            }
            print(values.get(i));
        }
        return this;
    }

    @Override
    public final OpPrinter printTypesOf(List<? extends Value> values) {
        for (int i = 0; i < values.size(); i++) {
            if (i > 0) {
                out.append(',').append(' ');
            }
            printItem(typeOf(values.get(i)));
        }
        return this;
    }

    @Override
    public final OpPrinter printAttributes(List<NamedAttribute> attributes) {
        if (!attributes.isEmpty()) {
            List<NamedAttribute> sorted = new ArrayList<>(attributes);
            Collections.sort(sorted);
            out.append(' ');
            printDictionary(sorted);
        }
        return this;
    }

    @Override
    public final OpPrinter printAttributes(Operation op, String... elided) {
        return printAttributes(attributesOf(op, elided));
    }

    @Override
    public final OpPrinter printAttributesWithKeyword(Operation op, String... elided) {
        List<NamedAttribute> attributes = attributesOf(op, elided);
        out.append(attributes.isEmpty() ? "" : " attributes");
        return printAttributes(attributes);
    }

    private static List<NamedAttribute> attributesOf(Operation op, String[] elided) {
        List<NamedAttribute> found = null;
        for (int i = op.kind().isRegistered() ? op.slotCount() - 1 : -1; i >= 0; i--) {
            Attribute value = op.slot(i);
            if (value != null
                    && !contains(elided, op.kind().definition().slots().name(i))) {
                found = found != null ? found : new ArrayList<>();
                found.add(new NamedAttribute(op.kind().definition().slots().name(i), value));
            }
        }
        if (op.hasDiscardable()) {
            found = found != null ? found : new ArrayList<>();
            for (NamedAttribute entry : Placeholders.shownAttributes(op)) {
                if (!contains(elided, entry.name())) {
                    found.add(entry);
                }
            }
        }
        return found != null ? found : List.of();
    }

    private static boolean contains(String[] names, String name) {
        for (String candidate : names) {
            if (candidate.equals(name)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public final OpPrinter printMapUse(AffineMap map, List<? extends Value> operands) {
        new AffinePrinter(out) {
            @Override
            void printDim(int position) {
                BaseOpPrinter.this.print(operands.get(position));
            }

            @Override
            void printSymbol(int position) {
                BaseOpPrinter.this
                        .print("symbol(")
                        .print(operands.get(map.dimCount() + position))
                        .print(')');
            }
        }.printResults(map);
        return this;
    }
}
